package memolab;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;
import java.util.List;

/** Finds about how much of the heap a call holds at most. Only a collection tells. */
final class Scales {
  /** Less than this is lost among the virtual machine's own objects. */
  private static final long LEAST_BYTES = 8 << 10;

  private static final List<MemoryPoolMXBean> POOLS = ManagementFactory.getMemoryPoolMXBeans();

  private final long atStart = held();
  private long nextLook = LEAST_BYTES;
  private long peak;

  /** Not by freeMemory: the first object after a collection takes a buffer of 400 KB from that. */
  private static long held() {
    System.gc();
    long bytes = 0;
    for (MemoryPoolMXBean pool : POOLS) {
      MemoryUsage left = pool.getCollectionUsage();
      bytes += left == null ? 0 : left.getUsed();
    }
    return bytes;
  }

  /** A collection takes milliseconds, so it waits until twice as much was allocated. */
  void look(long allocated) {
    if (allocated < nextLook)
      return;
    nextLook = 2 * allocated;
    peak = Math.max(peak, Math.min(held() - atStart, allocated));
  }

  /** 0 if it is too little to weigh. */
  long peak() {
    return peak < LEAST_BYTES ? 0 : peak;
  }
}
