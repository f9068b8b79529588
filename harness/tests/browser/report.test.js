import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import {
  chartsDrawn,
  memolab,
  root,
  scratch,
  until,
  withPage,
} from "./support.js";

const published = path.join(root, "results/run.json");
const readRun = () => JSON.parse(fs.readFileSync(published, "utf8"));

function save(run, name) {
  fs.writeFileSync(path.join(scratch, name), JSON.stringify(run));
  return name;
}

function seconds(text) {
  const [amount, unit] = text.split(" ");
  return Number(amount) * { ns: 1e-9, µs: 1e-6, ms: 1e-3, s: 1 }[unit];
}

test("the published run is drawn in full, with its own figures", () =>
  withPage(memolab("report", published), {}, async (page) => {
    assert.deepEqual(
      await page.$$eval("section", (all) => all.map(({ id }) => id)),
      ["findings", "ladder", "growth", "maps", "formula", "method"],
    );
    assert.deepEqual(await chartsDrawn(page), [14, 14]);

    const standard = readRun().benchmarks.filter(
      ({ name, map, experiment }) =>
        name.endsWith("/20_132") && [null, "std"].includes(map) && !experiment,
    );
    const rows = await page
      .locator("#ladder table")
      .first()
      .locator("tbody tr")
      .evaluateAll((all) =>
        all.map((row) => [...row.cells].map((cell) => cell.textContent)),
      );
    const bars = await page.evaluate(
      () =>
        window.Chart.getChart(document.querySelector("canvas")).data.datasets[0]
          .data,
    );
    assert.equal(rows.length, standard.length);
    standard.forEach(({ variant, status, median_seconds, counts }, i) => {
      assert.equal(rows[i][0], variant);
      if (status !== "ok") return assert.equal(rows[i][1], "cut off");
      assert.ok(Math.abs(seconds(rows[i][1]) / median_seconds - 1) < 0.006);
      assert.ok(Math.abs(bars[i] / median_seconds - 1) < 1e-5);
      assert.equal(
        rows[i][4],
        counts.calls ? counts.calls.toLocaleString("en") : "-",
      );
    });

    await page.locator("a.variant", { hasText: "array_memo" }).first().click();
    assert.equal(
      (await page.locator("dialog .line").allTextContents()).join("\n") + "\n",
      fs.readFileSync(
        path.join(root, "variants/can_i_win/array_memo.hpp"),
        "utf8",
      ),
    );
  }));

test("a series can be switched off", () =>
  withPage(memolab("report", published), {}, async (page) => {
    const canvas = page.locator("#growth canvas").first();
    const box = await canvas.evaluate(
      (element) => window.Chart.getChart(element).legend.legendHitBoxes[0],
    );
    await canvas.click({ position: { x: box.left + 4, y: box.top + 4 } });
    await until(
      page,
      () =>
        !window.Chart.getChart(
          document.querySelector("#growth canvas"),
        ).isDatasetVisible(0),
    );
  }));

test("it fits a phone, in the dark", () =>
  withPage(
    memolab("report", published),
    { viewport: { width: 375, height: 700 }, colorScheme: "dark" },
    async (page) => {
      assert.equal(
        await page.$eval("html", (all) => all.scrollWidth - all.clientWidth),
        0,
      );
    },
  ));

test("a small run gives a small page, its text stays text, and history shows", async () => {
  const hostile = `</script><img src=x onerror=alert(1)> <!-- {{script}} "&amp;`;
  const run = readRun();
  run.benchmarks = run.benchmarks.filter(
    ({ name }) => name === "nim/array_memo/10000",
  );
  delete run.cost_by_total;
  run.label = run.commit.subject = hostile;
  for (let i = 0; i < 8; ++i) {
    run.commit = { ...run.commit, id: `c${i}`, time: i, changed: false };
    run.benchmarks[0].samples = [i < 4 ? 1 : 2];
    memolab("history", "record", save(run, "small.json"), "--dir", "history");
  }
  await withPage(
    memolab("report", "small.json", "--history", "history"),
    {},
    async (page) => {
      assert.equal(await page.locator("img, #growth, #maps").count(), 0);
      assert.match(
        await page.textContent("#findings"),
        /array_memo takes 2.00 s/,
      );
      assert.ok((await page.textContent("#method")).includes(hostile));
      assert.match(
        await page.textContent("#history"),
        /c4nim\/array_memo\/100002.00× slower/,
      );
    },
  );
});
