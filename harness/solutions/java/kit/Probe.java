package memolab;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Counts and records the calls of one method: see harness/solutions/calls.hpp. */
public final class Probe {
  /** What a void method returns. */
  public static final Object NOTHING = new Object();

  private static final int MOST_ITEMS = 64;
  private static final Map<String, Probe> ALL = new IdentityHashMap<>();
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private static long mostCalls = Long.MAX_VALUE;
  private static long recordedLine;
  private static long mostRecorded;
  private static long bytesAtStart;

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
    mostCalls = valueOf(settings.get(2));
    ALL.clear();
    bytesAtStart = THREADS.getCurrentThreadAllocatedBytes();
  }

  static void report() {
    long bytes = THREADS.getCurrentThreadAllocatedBytes() - bytesAtStart;
    for (Probe one : ALL.values()) {
      Driver.ANSWERS.print(
          Wire.line("function", one.line, one.head, one.calls, one.solved, one.depth));
    }
    Driver.ANSWERS.print(Wire.line("allocated", bytes));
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
    if (++calls > mostCalls) {
      report();
      Driver.ANSWERS.println("cut");
      Driver.ANSWERS.flush();
      Runtime.getRuntime().halt(0);
    }
    return calls;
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
