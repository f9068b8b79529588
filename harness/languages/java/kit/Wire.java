package memolab;

import java.io.ByteArrayOutputStream;
import java.lang.reflect.Array;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Values as fields of a line: see harness/input/wire.hpp. */
final class Wire {
  private static final Map<String, String> CODES =
      Map.ofEntries(Map.entry("boolean", "b"), Map.entry("Boolean", "b"), Map.entry("int", "n"),
          Map.entry("Integer", "n"), Map.entry("long", "w"), Map.entry("Long", "w"),
          Map.entry("double", "r"), Map.entry("Double", "r"), Map.entry("float", "r"),
          Map.entry("String", "t"), Map.entry("char", "c"), Map.entry("Character", "c"),
          Map.entry("ListNode", "l"), Map.entry("TreeNode", "y"), Map.entry("void", "v"));

  private Wire() {}

  static String put(Object value) {
    StringBuilder field = new StringBuilder();
    if (value instanceof String text) {
      field.append('"');
      for (byte letter : text.getBytes(StandardCharsets.UTF_8)) {
        if (letter > ' ' && letter < 127 && letter != '%') {
          field.append((char) letter);
        } else {
          field.append('%').append(Integer.toHexString(letter & 255 | 256), 1, 3);
        }
      }
    } else if (value instanceof List<?> items) {
      field.append('#').append(items.size());
      for (Object item : items) field.append(' ').append(put(item));
    } else if (value instanceof Integer || value instanceof Long) {
      field.append(value);
    } else {
      field.append('~').append(String.valueOf(value).toLowerCase(Locale.ROOT));
    }
    return field.toString();
  }

  static String line(String kind, Object... values) {
    StringBuilder line = new StringBuilder(kind);
    for (Object value : values) line.append(' ').append(put(value));
    return line.append('\n').toString();
  }

  /** The next value, as the type that the solution declares. */
  static Object take(Iterator<String> fields, Type type) throws ReflectiveOperationException {
    String field = fields.next();
    if (field.startsWith("\""))
      return codeOf(type).equals("c0") ? (Object) text(field).charAt(0) : text(field);
    if (field.equals("~null"))
      return null;
    if (type == float.class || type == Float.class)
      return Float.parseFloat(field.replace("~", ""));
    if (type == double.class || type == Double.class)
      return Double.parseDouble(field.replace("~", ""));
    if (!field.startsWith("#")) {
      long number = Long.parseLong(field);
      if (type == boolean.class || type == Boolean.class)
        return number != 0;
      if (type == long.class || type == Long.class)
        return number;
      return (int) number;
    }
    int length = Integer.parseInt(field.substring(1));
    if (type instanceof Class<?> plain && plain.isArray()) {
      Object array = Array.newInstance(plain.getComponentType(), length);
      for (int i = 0; i < length; i++) Array.set(array, i, take(fields, plain.getComponentType()));
      return array;
    }
    Type item = type instanceof ParameterizedType list ? list.getActualTypeArguments()[0] : null;
    List<Object> items = new ArrayList<>();
    while (items.size() < length) items.add(take(fields, item));
    return type instanceof Class<?> node && !Nodes.linksOf(node).isEmpty() ? Nodes.make(node, items)
                                                                           : items;
  }

  /** As in harness/languages/runtime.hpp. */
  static String codeOf(Type type) {
    int depth = 0;
    for (; type instanceof ParameterizedType || type instanceof Class<?> plain && plain.isArray();
         depth++) {
      type = type instanceof ParameterizedType list ? list.getActualTypeArguments()[0]
                                                    : ((Class<?>) type).getComponentType();
    }
    return CODES.getOrDefault(type instanceof Class<?> plain ? plain.getSimpleName() : "", "?")
        + depth;
  }

  private static String text(String field) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (int i = 1; i < field.length(); i++) {
      if (field.charAt(i) == '%') {
        bytes.write(Integer.parseInt(field, i + 1, i + 3, 16));
        i += 2;
      } else {
        bytes.write(field.charAt(i));
      }
    }
    return bytes.toString(StandardCharsets.UTF_8);
  }

  /** The items of a collection or an array; null of anything else. */
  static List<?> itemsOf(Object value) {
    if (value instanceof Collection<?> all)
      return new ArrayList<>(all);
    if (value == null || !value.getClass().isArray())
      return null;
    List<Object> items = new ArrayList<>();
    for (int i = 0; i < Array.getLength(value); i++) items.add(Array.get(value, i));
    return items;
  }

  /** Of the answer to n, in the sum of a range's answers. */
  static long weightOf(long n) {
    long weight = n * 0x9e3779b97f4a7c15L;
    weight = (weight ^ weight >>> 31) * 0xbf58476d1ce4e5b9L;
    return (weight ^ weight >>> 29) | 1;
  }
}
