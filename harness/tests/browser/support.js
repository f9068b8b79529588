// A browser, a scratch folder, and the program under test.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../../..", import.meta.url));

export const scratch = fs.mkdtempSync(
  path.join(os.tmpdir(), "memolab-browser-"),
);
process.on("exit", () => fs.rmSync(scratch, { recursive: true }));

/** The files of these programs that exist, each given by its name or its path. */
export const programs = (...names) =>
  names
    .filter(Boolean)
    .flatMap((name) =>
      process.env.PATH.split(path.delimiter).map((folder) =>
        path.resolve(folder, name),
      ),
    )
    .filter((file) => fs.existsSync(file));

/** The first Chromium that can open a test's file. A snap can't see the folder. */
async function usableChromium() {
  const trial = path.join(scratch, "trial.html");
  fs.writeFileSync(trial, "<p>");
  const chosen = process.env.CHROMIUM;
  const candidates = chosen
    ? programs(chosen)
    : programs("chromium", "chromium-browser", "google-chrome");
  let reason = "no Chromium is on the PATH";
  for (const executablePath of candidates) {
    let browser;
    try {
      browser = await chromium.launch({
        executablePath,
        headless: false,
        args: ["--headless", "--disable-gpu"],
      });
      const page = await browser.newPage();
      await page.goto(pathToFileURL(trial).href);
      await page.close();
      return browser;
    } catch (error) {
      await browser?.close();
      reason = `${executablePath} can't open a file in ${os.tmpdir()} (${error.message.split("\n")[0]})`;
    }
  }
  console.error(
    `The browser tests can't run: ${reason}. Set CHROMIUM to a browser that is not a snap.`,
  );
  process.exit(process.env.CI ? 1 : 77); // CTest counts 77 as skipped.
}

export const browser = await usableChromium();

export const memolab = (...words) =>
  execFileSync(process.env.MEMOLAB, words, {
    cwd: scratch,
    encoding: "utf8",
  }).trim();

/** Gives the page to `use`, then fails if it logged an error or fetched anything. */
export async function withPage(file, options, use) {
  const faults = [];
  const url = pathToFileURL(file).href;
  const page = await browser.newPage(options);
  try {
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
    await page.close();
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
