// Plants one fault at a time in right solutions, and prints how many of them
// `memolab judge` catches. Each verdict goes to standard error.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { faults } from "./faults.js";
import { unitFaults } from "./unit_faults.js";

const [memolab, kindOfProblem, ...options] = process.argv.slice(2);
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "memolab-proof-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true }));

function judge(source, ending, problem) {
  const file = path.join(scratch, `solution${ending}`);
  fs.writeFileSync(file, source);
  const { stdout } = spawnSync(
    memolab,
    ["judge", file, "--json", ...problem, ...options],
    { maxBuffer: Infinity },
  );
  return JSON.parse(stdout).results[0];
}

const subjects =
  kindOfProblem === "folders"
    ? Object.entries(unitFaults).map(([name, planted]) => ({
        name,
        planted,
        file: `../../../variants/${name}`,
        problem: ["--problem", path.dirname(name)],
      }))
    : Object.entries(faults).map(([name, planted]) => ({
        name,
        planted,
        file: `../fixtures/right/${name}.cpp`,
        problem: [],
      }));

const rows = new Map();
for (const { name, planted, file, problem } of subjects) {
  const right = fs.readFileSync(new URL(file, import.meta.url), "utf8");
  for (const [kind, text, fault, harmless] of [
    ["", "", "", "it has no fault"],
    ...planted,
  ]) {
    if (!right.includes(text)) throw new Error(`${name} has no "${text}"`);
    const { verdict, input } = judge(
      right.replace(text, fault),
      path.extname(file),
      problem,
    );
    const expected = harmless ? ["AC"] : ["WA", "RE", "TLE", "MLE"];
    const isRight = expected.includes(verdict);
    const key = harmless ? "none that changes an answer" : kind;
    if (!rows.has(key)) rows.set(key, []);
    rows.get(key).push(verdict);
    if (!isRight) process.exitCode = 1;
    console.error(
      isRight ? "ok   " : "WRONG",
      verdict,
      name,
      `${text} → ${fault}`,
      JSON.stringify(input ?? "").slice(0, 60),
    );
  }
}

const verdicts = ["WA", "RE", "TLE", "MLE", "AC"];
console.log(`| Fault | Files | ${verdicts.join(" | ")} |`);
console.log(`|---|--:|${"--:|".repeat(verdicts.length)}`);
for (const [kind, all] of rows) {
  const counts = verdicts.map(
    (verdict) => all.filter((one) => one === verdict).length,
  );
  console.log(`| ${kind} | ${all.length} | ${counts.join(" | ")} |`);
}
