// Runs `memolab compare` on identical code and on planted slowdowns, and prints
// how often it was right. Each trial goes to standard error as it ends.
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { whileBusy } from "./busy.js";
import { uTestSaysSlower } from "./u-test.js";

const [program, identical = "100", slowed = "20"] = process.argv.slice(2);
const memolab = path.resolve(program);
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "memolab-proof-"));

// Compute-bound and allocation-bound ones, from both games.
const victims = [
  "can_i_win/string_key_memo/std",
  "can_i_win/vector_bitmask_memo/std",
  "can_i_win/array_memo",
  "can_i_win/rolling_window",
  "nim/hash_memo/std",
];

function run(...words) {
  execFileSync(words[0], words.slice(1), {
    stdio: ["ignore", "ignore", "inherit"],
  });
}

// Each side has sources and a build folder of its own, and shares no object file.
function buildSide(name, editVariant, editDrag = (source) => source) {
  const source = path.join(scratch, `${name}-source`);
  run("git", "clone", "--quiet", ".", source);
  const edit = (file, change) =>
    fs.writeFileSync(file, change(fs.readFileSync(file, "utf8")));
  victims.forEach((solver, i) =>
    edit(
      path.join(source, "variants", ...solver.split("/").slice(0, 2)) + ".hpp",
      (text) => editVariant(text, i),
    ),
  );
  edit(path.join(source, "harness/tests/proof/drag.hpp"), editDrag);
  const build = path.join(scratch, name);
  const targets = victims.flatMap((solver) =>
    ["timer", "counter"].map((kind) =>
      [kind, ...solver.split("/").slice(0, 2)].join("_"),
    ),
  );
  console.error(`Building ${name}`);
  run(
    "cmake",
    "-S",
    source,
    "-B",
    build,
    "-G",
    "Ninja",
    "-DMEMOLAB_WORKERS_ONLY=ON",
  );
  run("cmake", "--build", build, "--target", "about", ...targets);
}

function buildSides() {
  const patch = (source, i) =>
    source
      .replace("#pragma once", '$&\n#include "harness/tests/proof/drag.hpp"')
      .replace(/^class \w+ \{/m, `$&\n  Drag<'${i}'> drag_;`);
  buildSide("base", (source) => source);
  buildSide("twin", (source) => source + "// The same code, built again.\n");
  buildSide("patched", patch);
  buildSide("dragged", patch, (source) =>
    source.replace("drag_is_on = -1", "drag_is_on = 1"),
  );
}

// One benchmark, slowed by `percent` or not at all.
function compare(victim, percent, threshold, inputs) {
  const sides = percent > 0 ? ["patched", "dragged"] : ["base", "twin"];
  const { stdout, stderr, status } = spawnSync(
    memolab,
    [
      "compare",
      ...sides,
      "--json",
      ...(inputs === "one" ? ["--quick"] : []),
      "--threshold",
      `${threshold}%`,
      "--filter",
      `${victims[victim]}$`,
    ],
    {
      cwd: scratch,
      env: { ...process.env, [`MEMOLAB_DRAG_${victim}`]: String(percent) },
      maxBuffer: 1 << 26,
    },
  );
  if (status !== 0 && status !== 1) throw new Error(String(stderr));
  const { results, seconds } = JSON.parse(String(stdout));
  return { ...results[0], seconds };
}

// The victims take turns, and the other core is busy in every second trial.
function tableRow(percent, threshold, count, inputs = "one") {
  const trials = Array.from({ length: count }, (_, i) => {
    const trial = whileBusy(i % 2 === 1, () =>
      compare(i % victims.length, percent, threshold, inputs),
    );
    console.error(
      `${percent}% at ${threshold}%, ${trial.name}: ${trial.status}, ${trial.ratio.toFixed(4)}, ` +
        `${trial.base_samples.length} rounds, ${trial.seconds.toFixed(1)} s`,
    );
    return trial;
  });
  const said = (status) =>
    trials.filter((trial) => trial.status === status).length;
  const seconds = trials.map((trial) => trial.seconds).sort((a, b) => a - b);
  const cells = [
    percent > 0 ? `${percent}% slower` : "identical",
    `${threshold}%`,
    inputs,
    count,
    ...["slower", "faster", "same", "inconclusive"].map(said),
    `${seconds[count >> 1].toFixed(1)} s`,
    `${seconds.at(-1).toFixed(0)} s`,
    trials.filter((trial) =>
      uTestSaysSlower(trial.base_samples, trial.head_samples),
    ).length,
  ];
  return `| ${cells.join(" | ")} |`;
}

try {
  buildSides();
  const rows = [
    tableRow(0, 1, Number(identical)),
    tableRow(2, 1, Number(slowed)),
    tableRow(0, 4, Number(identical), "all"),
    tableRow(5, 4, Number(slowed)),
    tableRow(10, 4, Number(slowed)),
  ];
  console.log(
    "| Code | Threshold | Inputs | Trials | `slower` | `faster` | `same` | `inconclusive` | Median | Longest | U-test says slower |",
  );
  console.log(`|---|${"--:|".repeat(10)}\n${rows.join("\n")}`);
} finally {
  fs.rmSync(scratch, { recursive: true });
}
