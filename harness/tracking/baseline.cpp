#include "harness/tracking/baseline.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/base/text.hpp"
#include "harness/catalog/catalog.hpp"
#include "harness/process/parallel.hpp"
#include "harness/stored/stored.hpp"

namespace memolab::tracking {
namespace {

std::vector<std::string> tools_behind(const std::string& count,
                                      const std::string& solver) {
  if (count == "calls" || count == "memo_hits" || count == "states") return {};
  std::vector<std::string> tools{"compiler", "standard_library",
                                 "architecture"};
  for (const catalog::Map& map : catalog::maps()) {
    if (solver.ends_with("/" + map.name)) tools.push_back(map.library);
  }
  if (count == "instructions")
    tools.insert(tools.end(), {"flags", "c_library", "highway", "valgrind"});
  return tools;
}

std::string version_in(const Baseline& baseline, const std::string& tool) {
  return baseline.toolchain.contains(tool) ? baseline.toolchain.at(tool)
                                           : "none";
}

bool is_comparable(const std::string& count, const std::string& solver,
                   const Baseline& one, const Baseline& other) {
  const std::vector<std::string> tools = tools_behind(count, solver);
  return std::all_of(tools.begin(), tools.end(), [&](auto& tool) {
    return version_in(one, tool) == version_in(other, tool);
  });
}

const Baseline::Entry* entry_called(const Baseline& baseline,
                                    const std::string& name) {
  const auto found =
      std::find_if(baseline.entries.begin(), baseline.entries.end(),
                   [&](auto& entry) { return entry.name == name; });
  return found == baseline.entries.end() ? nullptr : &*found;
}

// Its counts are not known here, which is not the same as gone.
bool is_left_out(const Baseline::Entry& entry) {
  const auto& missing = catalog::missing_maps();
  return std::any_of(missing.begin(), missing.end(), [&](auto& map) {
    return entry.name.ends_with("/" + map.name);
  });
}

}  // namespace

Baseline read_baseline(const fs::path& path) {
  using stored::field;
  return stored::read_stored(
      path, "baseline", kBaselineFormat, [](const Json& json) {
        Baseline baseline{field<measure::Toolchain>(json, "toolchain"), {}};
        for (const Json& entry : field<std::vector<Json>>(json, "benchmarks")) {
          const auto written = field<Json>(entry, "counts");
          CountsByName counts = by_name(stored::counts_from(written));
          if (written.contains("instructions"))
            counts["instructions"] =
                field<std::uint64_t>(written, "instructions");
          baseline.entries.push_back({field<std::string>(entry, "name"),
                                      field<std::string>(entry, "workload"),
                                      counts});
        }
        if (baseline.entries.empty()) throw BadInput("it holds no benchmarks");
        return baseline;
      });
}

std::string baseline_text(const Baseline& baseline) {
  Json entries = Json::array();
  for (const auto& [name, workload, counts] : baseline.entries) {
    entries.push_back(
        {{"name", name}, {"workload", workload}, {"counts", counts}});
  }
  // A count a line, so that a diff shows just the ones that moved.
  return json_text({{"format_version", kBaselineFormat},
                    {"kind", "baseline"},
                    {"toolchain", baseline.toolchain},
                    {"benchmarks", entries}}) +
         "\n";
}

Baseline take_baseline(const Baseline* accepted, const Progress& progress) {
  const measure::Build build = measure::this_build();
  const measure::About about = measure::about(build);
  Baseline now{about.toolchain,
               std::vector<Baseline::Entry>(about.tracked.size())};
  if (const std::string version = valgrind_version(); !version.empty())
    now.toolchain["valgrind"] = version;
  const bool sanitized = contains(now.toolchain.at("flags"), "-fsanitize");
  parallel_for(now.entries.size(), [&](std::size_t i) {
    const measure::Tracked& tracked = about.tracked[i];
    progress(static_cast<double>(i) / static_cast<double>(now.entries.size()),
             "counting " + tracked.solver);
    const bool wanted =
        accepted == nullptr ||
        is_comparable("instructions", tracked.solver, *accepted, now);
    const auto counted =
        take_counts({tracked.solver, tracked.input}, wanted && !sanitized);
    if (counted.failure)
      throw CannotWork(tracked.solver + " failed: " + counted.failure->cause);
    now.entries[i] = {tracked.solver, tracked.workload(),
                      counted.values.front()};
  });
  return now;
}

Baseline without_noise(Baseline now, const Baseline& accepted) {
  // Instructions that can't be counted here must not be lost for that.
  if (accepted.toolchain.contains("valgrind"))
    now.toolchain.emplace("valgrind", accepted.toolchain.at("valgrind"));
  // Nor must a map that this build leaves out.
  for (const catalog::MissingMap& map : catalog::missing_maps()) {
    const auto version = accepted.toolchain.find(lower(map.package));
    if (version != accepted.toolchain.end()) now.toolchain.insert(*version);
  }
  std::copy_if(accepted.entries.begin(), accepted.entries.end(),
               std::back_inserter(now.entries), is_left_out);
  for (Baseline::Entry& entry : now.entries) {
    const Baseline::Entry* old = entry_called(accepted, entry.name);
    if (old == nullptr || now.toolchain != accepted.toolchain ||
        old->workload != entry.workload) {
      continue;
    }
    if (count_changes(old->counts, entry.counts).empty()) {
      for (const auto& [count, value] : old->counts)
        entry.counts[count] = value;
    }
    entry.counts.insert(old->counts.begin(), old->counts.end());
  }
  return now;
}

bool Audit::needs_accepting() const {
  return std::any_of(items.begin(), items.end(), [](const Item& item) {
    return item.status != "same" && item.status != "added";
  });
}

Audit audit(const Baseline& accepted, const Baseline& now) {
  Audit audit;
  for (const auto& [name, workload, counts] : now.entries) {
    const Baseline::Entry* old = entry_called(accepted, name);
    if (old == nullptr || old->workload != workload) {
      audit.items.push_back(
          {name, old == nullptr ? "added" : "changed_workload"});
      continue;
    }
    Audit::Item item{name, "same"};
    CountsByName comparable;
    for (const auto& [count, value] : old->counts) {
      if (counts.contains(count) && is_comparable(count, name, accepted, now)) {
        comparable[count] = value;
      } else {
        item.not_comparable.push_back(count);
      }
    }
    item.moved = count_changes(comparable, counts);
    if (!item.moved.empty()) item.status = "changed";
    audit.items.push_back(item);
  }
  for (const Baseline::Entry& old : accepted.entries) {
    if (entry_called(now, old.name) == nullptr && !is_left_out(old))
      audit.items.push_back({old.name, "removed"});
  }
  for (const auto& [tool, version] : accepted.toolchain) {
    if (version_in(now, tool) != version) {
      audit.tools_changed.push_back(
          fmt::format("{} {} → {}", tool, version, version_in(now, tool)));
    }
  }
  return audit;
}

}  // namespace memolab::tracking
