package memolab;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.invoke.MethodHandle;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Puts questions to one attempt: see harness/languages/runtime.hpp. */
public final class Driver implements Runnable {
  static final PrintStream ANSWERS =
      new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));

  private static final int STACK_MIB = 32;
  private static MethodHandle toSweep;

  private final BufferedReader questions = new BufferedReader(new InputStreamReader(System.in));
  private final String[] words;
  private byte[] roomForLastWords = new byte[1 << 18];

  private Driver(String[] words) {
    this.words = words;
  }

  public static void main(String[] words) {
    Driver driver = new Driver(words);
    // The solution gets an empty input, and what it prints can't pass for an answer.
    System.setIn(InputStream.nullInputStream());
    System.setOut(System.err);
    new Thread(null, driver, "solution", STACK_MIB << 20).start();
  }

  @Override
  public void run() {
    try {
      serve();
    } catch (Throwable error) {
      roomForLastWords = null;
      send(lastWords(error));
    }
    Runtime.getRuntime().halt(0);
  }

  private static void send(String line) {
    ANSWERS.print(line);
    ANSWERS.flush();
  }

  private void serve() throws Throwable {
    String[] types = words[3].split(",");
    String answerType = types[types.length - 1];
    String mode = words.length > 4 ? words[4] : "";
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    long atStart = memory("VmRSS:");
    send("ready\n");
    Target target = new Target(Path.of(words[1]), words[2], types.length - 1);
    Type[] declared = target.method.getGenericParameterTypes();
    if (mode.equals("sums"))
      toSweep = target.handle();
    if (mode.equals("signature")) {
      for (Type type : declared) ANSWERS.print(Wire.codeOf(type) + " ");
      send(Wire.codeOf(target.method.getGenericReturnType()) + "\n");
    }
    boolean isCounting = mode.equals("count");
    boolean isProgram = answerType.equals("p0");
    for (String question; (question = questions.readLine()) != null;) {
      Iterator<String> fields = List.of(question.split(" ")).iterator();
      if (mode.equals("sums")) {
        long first = Long.parseLong(fields.next());
        send(Sweep.sum(first, Long.parseLong(fields.next())));
        continue;
      }
      if (isCounting || isProgram) { // Its classes are loaded anew, with fresh static fields.
        target = new Target(Path.of(words[1]), words[2], declared.length);
        declared = target.method.getGenericParameterTypes();
      }
      Object[] arguments = new Object[declared.length];
      for (int i = 0; i < declared.length; i++) arguments[i] = Wire.take(fields, declared[i]);
      String[] own = fields.hasNext() ? new String[] {(String) Wire.take(fields, String.class)}
                                      : new String[0];
      if (isCounting)
        Probe.start(List.of(words).subList(5, words.length));
      long start = clock.getCurrentThreadCpuTime();
      Object answer =
          isProgram ? Program.outputOf(target, (String) arguments[0], own) : target.call(arguments);
      long nanoseconds = clock.getCurrentThreadCpuTime() - start;
      if (isCounting)
        Probe.report(nanoseconds);
      // The heap has its own limit; the rest is the virtual machine's.
      long peak = Math.min(Math.max(memory("VmHWM:") - atStart, 0), Long.parseLong(words[0]));
      if (answerType.equals("?0") && target.method.getReturnType() == void.class)
        answer = changedAmong(arguments);
      answer = checked(answer, answerType.charAt(0), answerType.charAt(1) - '0');
      String cost =
          isCounting ? "" : " " + BigDecimal.valueOf(nanoseconds, 9).toPlainString() + " " + peak;
      send(Wire.put(answer) + cost + "\n");
    }
  }

  /** A method that returns nothing answers with the first argument that it can change. */
  private static Object changedAmong(Object[] arguments) {
    for (Object argument : arguments) {
      if (!(argument instanceof Number || argument instanceof String))
        return argument;
    }
    return null;
  }

  /** A class of its own, so that the handle is a constant. */
  private static final class Sweep {
    private static final MethodHandle ASK = toSweep;

    static String sum(long first, long last) throws Throwable {
      long sum = 0;
      for (long n = first;; n += first < last ? 1 : -1) {
        long answer = (long) ASK.invokeExact(n);
        sum += Wire.weightOf(n) * answer;
        if (n == last)
          return sum + " " + answer + "\n";
      }
    }
  }

  /** Its message is what a solution returned. */
  private static final class WrongType extends Exception {
    private static final long serialVersionUID = 1;

    WrongType(Object value) {
      super(value == null ? "null" : value + " (of type " + value.getClass().getSimpleName() + ")");
    }
  }

  private static Object checked(Object value, char scalar, int depth)
      throws WrongType, ReflectiveOperationException {
    if (scalar == '?' || scalar == 'p') {
      if (value == null || value instanceof Number || value instanceof Boolean)
        return value;
      if (value instanceof Character || value instanceof CharSequence)
        return value.toString();
      if (!Nodes.linksOf(value.getClass()).isEmpty())
        return Nodes.valuesOf(value);
      depth = 1;
    }
    if (depth > 0 && Wire.itemsOf(value) != null) {
      List<Object> items = new ArrayList<>();
      for (Object item : Wire.itemsOf(value)) items.add(checked(item, scalar, depth - 1));
      return items;
    }
    if (depth > 0 || !fits(value, scalar))
      throw new WrongType(value);
    return value instanceof Short small ? small.intValue() : value;
  }

  private static boolean fits(Object value, char scalar) {
    if (scalar == 'b')
      return value instanceof Boolean;
    if (scalar == 't')
      return value instanceof String;
    return value instanceof Integer || value instanceof Long || value instanceof Short;
  }

  private static String lastWords(Throwable error) {
    while (
        error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError)
      error = error.getCause();
    int line = 0;
    for (StackTraceElement frame : error.getStackTrace()) {
      if (line == 0 && Excerpt.FILE.equals(frame.getFileName()))
        line = frame.getLineNumber();
    }
    if (error instanceof WrongType)
      return Wire.line("failed type", 0, error.getMessage());
    if (line == 0
        && (error instanceof NoSuchMethodException || error instanceof IllegalArgumentException))
      return Wire.line("failed signature", 0, String.valueOf(error.getMessage()));
    if (error instanceof OutOfMemoryError)
      return Wire.line("failed memory", line, "");
    if (error instanceof StackOverflowError) {
      String text = "stack overflow (StackOverflowError) past " + STACK_MIB + " MiB";
      return Wire.line("failed stack", line, text);
    }
    String text = "uncaught " + error.getClass().getSimpleName();
    if (error.getMessage() != null)
      text += ": " + error.getMessage();
    return Wire.line("failed exception", line, text.substring(0, Math.min(text.length(), 200)));
  }

  private static long memory(String field) throws IOException {
    String status = Files.readString(Path.of("/proc/self/status"));
    int at = status.indexOf(field) + field.length();
    return Long.parseLong(status.substring(at, status.indexOf("kB", at)).trim()) * 1024;
  }
}
