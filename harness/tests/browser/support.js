// A browser, a scratch folder, and the program under test.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../../..", import.meta.url));

const executablePath = [
  process.env.CHROMIUM,
  "chromium",
  "chromium-browser",
  "google-chrome",
]
  .filter(Boolean)
  .flatMap((name) =>
    process.env.PATH.split(path.delimiter).map((folder) =>
      path.resolve(folder, name),
    ),
  )
  .find((file) => fs.existsSync(file));
if (!executablePath) {
  console.error("No Chromium is on the PATH; set CHROMIUM to one.");
  process.exit(process.env.CI ? 1 : 77); // CTest counts 77 as skipped.
}

export const scratch = fs.mkdtempSync(
  path.join(os.tmpdir(), "memolab-browser-"),
);
process.on("exit", () => fs.rmSync(scratch, { recursive: true }));

export const memolab = (...words) =>
  execFileSync(process.env.MEMOLAB, words, {
    cwd: scratch,
    encoding: "utf8",
  }).trim();

/** Gives the page to `use`, then fails if it logged an error or fetched anything. */
export async function withPage(file, options, use) {
  const browser = await chromium.launch({
    executablePath,
    headless: false,
    args: ["--headless", "--disable-gpu"],
  });
  const faults = [];
  const url = pathToFileURL(file).href;
  try {
    const page = await browser.newPage(options);
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on(
      "console",
      (message) => message.type() === "error" && faults.push(message.text()),
    );
    page.on(
      "request",
      (request) => request.url().startsWith(url) || faults.push(request.url()),
    );
    await page.goto(url);
    if (faults.length === 0) await use(page, url);
  } finally {
    await browser.close();
  }
  if (faults.length > 0) throw new Error(faults.join("\n"));
}

/** Playwright's own waitForFunction needs eval, which the pages forbid. */
export async function until(page, condition, argument) {
  for (let tries = 0; !(await page.evaluate(condition, argument)); ++tries) {
    if (tries === 1000) throw new Error(`never true: ${condition}`);
    await page.waitForTimeout(20);
  }
}

/** How many of the page's canvases have coloured pixels, and how many there are. */
export const chartsDrawn = (page) =>
  page.$$eval("canvas", (canvases) => {
    const coloured = canvases.filter((canvas) => {
      const { data } = canvas
        .getContext("2d")
        .getImageData(0, 0, canvas.width, canvas.height);
      return data.some(
        (red, i) => i % 4 === 0 && Math.abs(red - data[i + 2]) > 30,
      );
    });
    return [coloured.length, canvases.length];
  });
