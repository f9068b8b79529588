// `memolab bench` and `memolab report`. They need no judge, so scripts/run
// makes the page before that is compiled. A filter for the benchmarks may be
// given.
#include "harness/bench/join.hpp"
#include "harness/output/files.hpp"
#include "harness/output/streams.hpp"
#include "harness/publish/publish.hpp"

namespace memolab::publish {
namespace {

Exit make_first_report(const std::string& filter) {
  require_safe({.outputs = {kDefaultRun, kDefaultPage}, .stored_kind = "run"});
  const Exit status =
      measure_and_save({.measure = {.scope = {.filter = filter}}});
  deliver({{kDefaultPage,
            report_page(bench::read_and_join({kDefaultRun}), kDefaultHistory)}},
          "\nThe report is ready to open: " +
              fs::absolute(kDefaultPage).string() + "\n");
  return status;
}

}  // namespace
}  // namespace memolab::publish

int main(int argc, char** argv) {
  return memolab::exit_status_of([&] {
    return memolab::publish::make_first_report(argc > 1 ? argv[1] : "");
  });
}
