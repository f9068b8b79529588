package memolab;

/** Finds about how much of the heap a call holds at most. Only a collection tells. */
final class Scales {
  /** Less than this is lost among the virtual machine's own objects. */
  private static final long LEAST_BYTES = 8 << 10;

  private final long atStart = held();
  private long nextLook = LEAST_BYTES;
  private long peak;

  private static long held() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }

  /** A collection takes milliseconds, so it waits until twice as much was allocated. */
  void look(long allocated) {
    if (allocated < nextLook)
      return;
    nextLook = 2 * allocated;
    peak = Math.max(peak, Math.min(held() - atStart, allocated));
  }

  long peak() {
    return peak < LEAST_BYTES ? 0 : peak;
  }
}
