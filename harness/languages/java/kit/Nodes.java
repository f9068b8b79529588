package memolab;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Trees and linked lists, of our classes or of the solution's own. */
final class Nodes {
  private Nodes() {}

  /** The fields that lead to other nodes; none if the class is no node. */
  static List<String> linksOf(Class<?> type) {
    return switch (type.getSimpleName()) {
      case "TreeNode" -> List.of("left", "right");
      case "ListNode" -> List.of("next");
      default -> List.of();
    };
  }

  private static Field field(Class<?> type, String name) throws NoSuchFieldException {
    Field field = type.getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }

  /** From its values, level by level. */
  static Object make(Class<?> type, List<Object> values) throws ReflectiveOperationException {
    Constructor<?> constructor = type.getDeclaredConstructor(int.class);
    constructor.setAccessible(true);
    List<Object> nodes = new ArrayList<>();
    for (Object value : values) nodes.add(value == null ? null : constructor.newInstance(value));
        Iterator<Object> rest = nodes.iterator();
        Object root = rest.hasNext() ? rest.next() : null;
        for (Object node : nodes) {
          for (String link : linksOf(type)) {
            if (node != null && rest.hasNext())
              field(type, link).set(node, rest.next());
          }
        }
        return root;
    }

    static List<Object> valuesOf(Object root) throws ReflectiveOperationException {
      Class<?> type = root.getClass();
      List<Object> nodes = new ArrayList<>(List.of(root));
      for (int i = 0; i < nodes.size(); i++) {
        Object node = nodes.get(i);
        if (node == null)
          continue;
        for (String link : linksOf(type)) nodes.add(field(type, link).get(node));
        nodes.set(i, field(type, "val").get(node));
      }
      while (nodes.get(nodes.size() - 1) == null) nodes.remove(nodes.size() - 1);
      return nodes;
    }
  }
