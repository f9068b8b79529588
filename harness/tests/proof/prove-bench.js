// Makes five default runs, two of them with the other core busy, and prints how
// well they agree. What lies behind each figure goes to standard error.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { whileBusy } from "./busy.js";

const [program, fullRun] = process.argv.slice(2);
const folder = path.join(path.dirname(program), "../proof");
fs.mkdirSync(folder, { recursive: true });

function memolab(...words) {
  const options = { maxBuffer: 1 << 26, stdio: ["ignore", "pipe", "ignore"] };
  return JSON.parse(execFileSync(program, [...words, "--json"], options));
}

const reportOf = (file) =>
  memolab("report", file, "--out", path.join(folder, "report.html"));
const median = (values) =>
  [...values].sort((a, b) => a - b)[values.length >> 1];
const gap = (ratio) => Math.max(ratio, 1 / ratio) - 1;

// How many of `all` there are with the fault, and which.
function faulty(all, fault, show = JSON.stringify) {
  const found = all.filter(fault);
  for (const one of found) console.error(`  ${show(one)}`);
  return found.length;
}

// For each map of each memo, its `against` in each run.
function mapRows(runs) {
  const isMapRow = ({ map, experiment, against }) =>
    map && map !== "std" && !experiment && against;
  return runs[0].benchmarks.filter(isMapRow).map(({ name }) => {
    const all = runs.map(
      (run) => run.benchmarks.find((one) => one.name === name).against,
    );
    const ratios = all.map(({ ratio }) => ratio);
    return { name, all, ratios, middle: median(ratios) };
  });
}

// One report names a map that another shows to be slower than its own.
function contradictions(reports) {
  const pairs = reports.flatMap((one, i) =>
    reports
      .slice(i + 1)
      .flatMap((other) =>
        one.advice.flatMap((own) =>
          other.advice
            .filter(
              ({ key, states }) => key === own.key && states === own.states,
            )
            .map((theirs) => [own, theirs]),
        ),
      ),
  );
  const allows = ({ map, ties, unsettled }, other) =>
    [map, ...ties, ...unsettled].includes(other.map);
  const clash = ([one, other]) => !allows(one, other) || !allows(other, one);
  return `${faulty(pairs, clash)} of ${pairs.length} pairs`;
}

// Each is stopped at 0.3 s, and then its small program is allowed to finish.
const stopped = [
  ["can_i_win 16 86", "naive_recursion"],
  ["can_i_win 16 100", "naive_recursion"],
  ["can_i_win 17 90", "naive_recursion"],
  ["can_i_win 20 132", "string_key_memo"],
  ["can_i_win 22 167", "pure_bitmask_memo"],
  ["nim 48", "naive_recursion"],
  ["nim 2e9", "rolling_window"],
  ["climbing_stairs 45", "naive_recursion"],
  ["coin_change --size 110", "naive_recursion"],
  ["edit_distance --size 13", "naive_recursion"],
  ["edit_distance --size 1500", "string_key_memo"],
  ["edit_distance --size 40000", "rolling_window"],
];

function estimateOf([input, variant]) {
  const limits = ["--time-limit", "300ms", "--memory-limit", "2G"];
  const race = memolab("race", ...input.split(" "), ...limits);
  const lane = race.results.find((one) => one.variant === variant);
  const range = lane.estimated_range;
  const start = performance.now();
  execFileSync(
    path.join(path.dirname(program), `${race.game}_${variant}`),
    race.input.map((argument) => JSON.stringify(argument)),
  );
  const truth = (performance.now() - start) / 1000;
  console.error(`  ${input}, ${variant}: ${truth} in ${range}?`);
  return { range, truth };
}

const files = [0, 1, 2, 3, 4].map((i) => path.join(folder, `run${i}.json`));
const runs = files.map((file, i) => {
  console.error(`Run ${i + 1}`);
  return whileBusy(i % 2 === 1, () => memolab("bench", "--out", file));
});
const reports = files.map(reportOf);
const rows = mapRows(runs);
const growth = reports.flatMap((report) => report.growth);
const differs = (one) =>
  one.time !== one.claimed_time || one.memory !== one.claimed_memory;
const within = (share) =>
  rows.filter(({ ratios, middle }) =>
    ratios.every((ratio) => gap(ratio / middle) <= share),
  ).length;
// On a fast machine, some finish before they are stopped.
const estimates = stopped.map(estimateOf).filter(({ truth }) => truth > 0.4);
const full = JSON.parse(fs.readFileSync(fullRun, "utf8"));
const isOfThisMachine = full.machine.id === runs[0].machine.id;

const table = {
  "Map rows whose ratio stays within 5% of its median": `${within(0.05)} of ${rows.length}`,
  "The same, within 10%": `${within(0.1)} of ${rows.length}`,
  "Rows with a tie across a gap of 15% in the median": faulty(
    rows,
    ({ all, middle }) => gap(middle) >= 0.15 && all.some(({ tie }) => tie),
  ),
  "Pieces of advice given": `${reports.flatMap(({ advice }) => advice).length} of ${4 * reports.length}`,
  [`Advice that contradicts another run's${isOfThisMachine ? ", or the full run's" : ""}`]:
    contradictions(isOfThisMachine ? [...reports, reportOf(fullRun)] : reports),
  "Variants whose classes are the claimed ones": `${growth.length - faulty(growth, differs)} of ${growth.length}`,
  "Seconds for a run": runs.map(({ seconds }) => seconds.toFixed(0)).join(", "),
  "Estimates whose range holds the true time": `${
    estimates.filter(
      ({ range, truth }) => range && range[0] <= truth && truth <= range[1],
    ).length
  } of ${estimates.length}`,
};
console.log("| | Result |\n|---|--:|");
for (const row of Object.entries(table)) console.log(`| ${row.join(" | ")} |`);
