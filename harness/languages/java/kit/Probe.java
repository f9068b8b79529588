package memolab;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.SortedMap;
import java.util.SortedSet;

/** Counts and records the calls of one method: see harness/solutions/calls.hpp. */
public final class Probe {
  /** What a void method returns. */
  public static final Object NOTHING = new Object();

  private static final int MOST_ITEMS = 64;
  private static final Map<String, Probe> ALL = new IdentityHashMap<>();
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private static final Map<Object, Integer> NODE_NUMBERS = new IdentityHashMap<>();
  private static final Map<Object, Object> MEMO = new HashMap<>();
  private static final int BYTES_IN_A_STEP = 32;
  private static final int BYTES_IN_A_FRAME = 64;
  private static long mostSteps;
  private static long recordedLine;
  private static long mostRecorded;
  private static long keyBits;
  private static long bytesAtStart;
  private static long steps;
  private static long nextLook;
  private static Scales scales;

  private final int line;
  private final String head;
  private long calls;
  private long solved;
  private long depth;
  private long open;

  private Probe(String description) {
    int space = description.indexOf(' ');
    line = Integer.parseInt(description.substring(0, space));
    head = description.substring(space + 1).trim();
  }

  private static long valueOf(String setting) {
    return Long.parseLong(setting.substring(setting.indexOf('=') + 1));
  }

  static void start(List<String> settings) {
    mostRecorded = valueOf(settings.get(0));
    recordedLine = valueOf(settings.get(1));
    mostSteps = valueOf(settings.get(2));
    keyBits = valueOf(settings.get(3));
    ALL.clear();
    NODE_NUMBERS.clear();
    MEMO.clear();
    scales = valueOf(settings.get(4)) != 0 ? new Scales() : null;
    steps = nextLook = 0;
    bytesAtStart = THREADS.getCurrentThreadAllocatedBytes();
  }

  private static long allocated() {
    return THREADS.getCurrentThreadAllocatedBytes() - bytesAtStart;
  }

  static void report(long nanoseconds) {
    long bytes = allocated();
    long peak = scales == null ? 0 : scales.peak();
    for (Probe one : ALL.values()) {
      Driver.ANSWERS.print(
          Wire.line("function", one.line, one.head, one.calls, one.solved, one.depth));
      // One frame alone would pass for the figure of a table that is too small to weigh.
      peak += one.depth > 1 ? BYTES_IN_A_FRAME * one.depth : 0;
    }
    Driver.ANSWERS.print(Wire.line("allocated", bytes));
    Driver.ANSWERS.print(Wire.line("work", steps + bytes / BYTES_IN_A_STEP, peak, nanoseconds));
  }

  public static void step() {
    if (++steps < nextLook)
      return;
    if (steps + allocated() / BYTES_IN_A_STEP >= mostSteps) {
      Driver.ANSWERS.println("cut");
      Driver.ANSWERS.flush();
      Runtime.getRuntime().halt(0);
    }
    if (scales != null)
      scales.look(allocated());
    nextLook = steps + steps / 8;
  }

  /** Charges for one operation on a heap or a tree. */
  public static <T> T used(T holder) {
    if (holder instanceof PriorityQueue || holder instanceof SortedSet)
      steps += bitsOf(((Collection<?>) holder).size());
    if (holder instanceof SortedMap<?, ?> map)
      steps += bitsOf(map.size());
    return holder;
  }

  public static <T> T sorted(T items) {
    int size = items instanceof Collection<?> all     ? all.size()
        : items != null && items.getClass().isArray() ? Array.getLength(items)
                                                      : 0;
    steps += (long) size * bitsOf(size);
    return items;
  }

  private static int bitsOf(int size) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(size);
  }

  /** The description is a literal: the line, the name and the parameters. */
  public static Probe of(String description) {
    Probe probe = ALL.get(description);
    if (probe == null)
      ALL.put(description, probe = new Probe(description));
    return probe;
  }

  /** Returns the call's number. */
  public long enter() {
    depth = Math.max(depth, ++open);
    step();
    return ++calls;
  }

  /** Whether it has the trial memo round it. */
  public boolean remembers() {
    return keyBits != 0 && line == recordedLine;
  }

  public static Object keyOf(Object[] arguments) {
    List<Object> key = new ArrayList<>();
    for (int i = 0; i < arguments.length; i++) {
      if ((keyBits >> i & 1) != 0)
        key.add(frozen(arguments[i]));
    }
    return key;
  }

  private static Object frozen(Object value) {
    List<?> items = Wire.itemsOf(value);
    if (items != null)
      return items.stream().map(Probe::frozen).toList();
    return value instanceof CharSequence ? value.toString() : value;
  }

  /** As under Python's cache, a hit is no call. */
  public boolean knows(Object key) {
    if (!MEMO.containsKey(key))
      return false;
    calls--;
    return true;
  }

  public static Object recall(Object key) {
    return MEMO.get(key);
  }

  public static void keep(Object key, Object result) {
    MEMO.put(key, result);
  }

  public boolean records(long number) {
    return line == recordedLine && number <= mostRecorded;
  }

  public void record(Object[] arguments) {
    for (int i = 0; i < arguments.length; i++) arguments[i] = shown(arguments[i]);
    Driver.ANSWERS.print(Wire.line("call", List.of(arguments)));
  }

  /** Returns whether the call is recorded. */
  public boolean leave(long number) {
    open--;
    if (calls > number)
      solved++;
    return records(number);
  }

  public void recordReturn(Object result) {
    String text = shown(result);
    if (!text.isEmpty())
      Driver.ANSWERS.print(Wire.line("result", text));
    Driver.ANSWERS.print(Wire.line("return", calls));
  }

  /** Empty for what is too large to record, or is no plain value. */
  private static String shown(Object value) {
    if (value instanceof CharSequence)
      return "\"" + value + "\"";
    if (value == null || value instanceof Number || value instanceof Boolean
        || value instanceof Character) {
      return String.valueOf(value);
    }
    if (!Nodes.linksOf(value.getClass()).isEmpty())
      return "node " + NODE_NUMBERS.computeIfAbsent(value, node -> NODE_NUMBERS.size() + 1);
    Collection<?> items = value instanceof Collection<?> all ? all : null;
    if (value.getClass().isArray() && Array.getLength(value) <= MOST_ITEMS)
      items = Wire.itemsOf(value);
    if (items == null || items.size() > MOST_ITEMS)
      return "";
    List<String> texts = new ArrayList<>();
    for (Object item : items) texts.add(shown(item));
    return texts.contains("") ? "" : "[" + String.join(",", texts) + "]";
  }
}
