package memolab;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;

/** Runs a whole program on a text, as a contest's judge does. */
public final class Program {
  private Program() {}

  private static final class Exit extends Error { private static final long serialVersionUID = 1; }

  /** Stands in for System.exit, so that the next input can be asked too. */
  public static void exit(int status) {
    if (status != 0)
      Runtime.getRuntime().halt(status);
    throw new Exit();
  }

  static String outputOf(Target target, String text, String[] arguments) throws Throwable {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setIn(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
    System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
    List<Throwable> failures = new CopyOnWriteArrayList<>();
    Thread.setDefaultUncaughtExceptionHandler((thread, error) -> failures.add(error));
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    try {
      target.call(new Object[] {arguments});
    } catch (InvocationTargetException error) {
      failures.add(error.getCause());
    }
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (!before.contains(thread) && !thread.isDaemon())
        thread.join();
    }
    for (Throwable failure : failures) {
      if (!(failure instanceof Exit))
        throw failure;
    }
    return printed.toString(StandardCharsets.UTF_8);
  }
}
