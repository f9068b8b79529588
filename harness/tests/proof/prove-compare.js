// Runs `memolab compare` on identical code and on planted slowdowns, and prints
// how often it was right. Each trial goes to standard error as it ends.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { uTestSaysSlower } from "./u-test.js";

const [program, identical = "100", slowed = "20"] = process.argv.slice(2);
const memolab = path.resolve(program);
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "memolab-proof-"));
const clone = path.join(scratch, "clone");

// Compute-bound and allocation-bound ones, from both games.
const victims = [
  "can_i_win/string_key_memo/std",
  "can_i_win/vector_bitmask_memo/std",
  "can_i_win/array_memo",
  "can_i_win/rolling_window",
  "nim/hash_memo/std",
];

function git(...words) {
  const identity = [
    "-c",
    "user.name=proof",
    "-c",
    "user.email=proof@example.org",
  ];
  return execFileSync("git", [...identity, ...words], { cwd: clone });
}

function commit(tag) {
  git("commit", "--all", "--message", tag);
  git("tag", "--force", tag);
}

function commitEdits(tag, edit) {
  victims.forEach((solver, i) => {
    const file =
      path.join(clone, "variants", ...solver.split("/").slice(0, 2)) + ".hpp";
    fs.writeFileSync(file, edit(fs.readFileSync(file, "utf8"), i));
  });
  commit(tag);
}

function prepareRevisions() {
  execFileSync("git", ["clone", "--quiet", ".", clone]);
  git("tag", "--force", "base");
  commitEdits("twin", (source) => source + "// The same code, built again.\n");
  commitEdits("patched", (source, i) =>
    source
      .replace("#pragma once", '$&\n#include "harness/tests/proof/drag.hpp"')
      .replace(/^class \w+ \{/m, `$&\n  Drag<'${i}'> drag_;`),
  );
  const drag = path.join(clone, "harness/tests/proof/drag.hpp");
  fs.writeFileSync(
    drag,
    fs.readFileSync(drag, "utf8").replace("drag_is_on = -1", "drag_is_on = 1"),
  );
  commit("dragged");
}

function compare(base, head, environment = {}, options = []) {
  const { stdout, stderr, status } = spawnSync(
    memolab,
    ["compare", base, head, "--json", ...options],
    {
      cwd: clone,
      env: { ...process.env, XDG_CACHE_HOME: scratch, ...environment },
      maxBuffer: 1 << 26,
    },
  );
  if (status !== 0 && status !== 1) throw new Error(String(stderr));
  const result = JSON.parse(String(stdout));
  const open = result.results.filter((row) => row.status !== "same");
  const shown = open.map(
    (row) => `${row.name} ${row.status} ${row.ratio?.toFixed(3)}`,
  );
  console.error(`${head} ${result.seconds.toFixed(0)} s: ${shown.join(", ")}`);
  return result;
}

function whileBusy(busy, work) {
  const hog = busy ? spawn(process.execPath, ["-e", "for (;;);"]) : null;
  try {
    return work();
  } finally {
    hog?.kill();
  }
}

const tally = new Map();
const seconds = [];

function note(trial, ours, uTest) {
  const row = tally.get(trial) ?? { trials: 0, ours: 0, uTest: 0 };
  tally.set(trial, {
    trials: row.trials + 1,
    ours: row.ours + ours,
    uTest: row.uTest + uTest,
  });
}

const uTestOn = (row) => uTestSaysSlower(row.base_samples, row.head_samples);

function identicalTrial(busy) {
  const result = whileBusy(busy, () => compare("base", "twin"));
  seconds.push(result.seconds);
  note(
    `identical, other core ${busy ? "busy" : "idle"}`,
    result.regressed,
    result.results.some(uTestOn),
  );
}

// Three variants are slowed at once, and they take turns.
function slowedTrial(turn, busy) {
  const drags = [10, 5, 2].map((percent, i) => ({
    percent,
    victim: (turn + i) % victims.length,
  }));
  const environment = Object.fromEntries(
    drags.map(({ percent, victim }) => [`DRAG_${victim}`, String(percent)]),
  );
  const noteRow = (trial, result, victim) => {
    const row = result.results.find(({ name }) => name === victims[victim]);
    note(trial, row.status === "slower", uTestOn(row));
  };
  whileBusy(busy, () => {
    const result = compare("patched", "dragged", environment);
    seconds.push(result.seconds);
    for (const { percent, victim } of drags)
      noteRow(`${percent}% slower`, result, victim);
    const { victim } = drags[2];
    const closely = compare("patched", "dragged", environment, [
      "--threshold",
      "1%",
      "--filter",
      `${victims[victim]}$`,
    ]);
    noteRow(
      "2% slower, that benchmark alone at `--threshold 1%`",
      closely,
      victim,
    );
  });
}

try {
  prepareRevisions();
  for (const busy of [false, true]) {
    console.error(`With the other core ${busy ? "busy" : "idle"}:`);
    for (let i = 0; i < Number(slowed) / 2; ++i) slowedTrial(i, busy);
    for (let i = 0; i < Number(identical) / 2; ++i) identicalTrial(busy);
  }
} finally {
  fs.rmSync(scratch, { recursive: true });
}

console.log(
  "| Code | Trials | `compare` said slower | The U-test said slower |\n|---|--:|--:|--:|",
);
for (const [trial, { trials, ours, uTest }] of tally) {
  console.log(`| ${trial} | ${trials} | ${ours} | ${uTest} |`);
}
seconds.sort((a, b) => a - b);
console.log(
  `\nOne comparison: median ${seconds[seconds.length >> 1].toFixed(0)} s, longest ${seconds.at(-1).toFixed(0)} s.`,
);
