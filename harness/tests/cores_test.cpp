#include "harness/process/cores.hpp"

#include <sched.h>

#include "harness/process/parallel.hpp"
#include "harness/tests/support.hpp"

namespace memolab::tests {
namespace {

TEST(Cores, TheTightestQuotaAboveAGroupHolds) {
  const TempFolder root;
  write_file(root / "a/cpu.max", "150000 100000\n");
  write_file(root / "a/b/cpu.max", "max 100000\n");
  write_file(root / "old/cpu.cfs_quota_us", "300000\n");
  write_file(root / "old/cpu.cfs_period_us", "100000\n");
  write_file(root / "cpu.cfs_quota_us", "-1\n");
  write_file(root / "cpu.cfs_period_us", "100000\n");
  EXPECT_EQ(cpu_quota(root.path(), "/a/b"), 1.5);
  EXPECT_EQ(cpu_quota(root.path(), "/old"), 3);
  EXPECT_EQ(cpu_quota(root.path(), "/"), std::nullopt);
}

TEST(Cores, TheAffinityMaskHolds) {
  const auto on_one_core = [] {
    cpu_set_t one{};
    CPU_SET(sched_getcpu(), &one);
    sched_setaffinity(0, sizeof one, &one);
    return usable_cores();
  };
  EXPECT_EQ(std::async(std::launch::async, on_one_core).get(), 1U);
}

TEST(Cores, NestedWorkSharesThem) {
  parallel_for(
      2, [](std::size_t) { EXPECT_EQ(core_count(), 3U); }, 6);
}

}  // namespace
}  // namespace memolab::tests
