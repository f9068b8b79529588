// Plants one fault at a time in right solutions, and prints how many of them
// `memolab judge` catches. Each verdict goes to standard error.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { faults } from "./faults.js";

const [memolab, ...options] = process.argv.slice(2);
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "memolab-proof-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true }));

function judge(source) {
  const file = path.join(scratch, "solution.cpp");
  fs.writeFileSync(file, source);
  const { stdout } = spawnSync(memolab, ["judge", file, "--json", ...options]);
  return JSON.parse(stdout).results[0];
}

const rows = new Map();
for (const [name, planted] of Object.entries(faults)) {
  const right = fs.readFileSync(
    new URL(`../fixtures/right/${name}.cpp`, import.meta.url),
    "utf8",
  );
  for (const [kind, text, fault, harmless] of [
    ["", "", "", "it has no fault"],
    ...planted,
  ]) {
    if (!right.includes(text)) throw new Error(`${name} has no "${text}"`);
    const { verdict, input } = judge(right.replace(text, fault));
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

const verdicts = ["WA", "RE", "TLE", "AC"];
console.log(`| Fault | Files | ${verdicts.join(" | ")} |`);
console.log(`|---|--:|${"--:|".repeat(verdicts.length)}`);
for (const [kind, all] of rows) {
  const counts = verdicts.map(
    (verdict) => all.filter((one) => one === verdict).length,
  );
  console.log(`| ${kind} | ${all.length} | ${counts.join(" | ")} |`);
}
