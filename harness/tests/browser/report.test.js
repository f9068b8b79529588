import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test, { after } from "node:test";
import {
  browser,
  chartsDrawn,
  memolab,
  root,
  scratch,
  until,
  withPage,
} from "./support.js";

after(() => browser.close());

const published = path.join(root, "results/run.json");
const publishedPage = memolab("report", published, "--out", "published.html");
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
  withPage(publishedPage, {}, async (page) => {
    assert.deepEqual(
      await page.$$eval("section", (all) => all.map(({ id }) => id)),
      ["summary", "findings", "steps", "growth", "maps", "formula", "method"],
    );
    const [coloured, charts] = await chartsDrawn(page);
    assert.ok(
      charts >= 25 && coloured >= charts - 1,
      `${coloured} of ${charts}`,
    );

    const standard = readRun().benchmarks.filter(
      ({ name, map, experiment }) =>
        name.endsWith("/20_132") && [null, "std"].includes(map) && !experiment,
    );
    const rows = await page
      .locator("#steps table")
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
        rows[i][3],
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

test("the answers fit the first screen, and lead to one problem", () =>
  withPage(
    publishedPage,
    { viewport: { width: 1280, height: 720 } },
    async (page) => {
      const { y, height } = await page.locator("#summary").boundingBox();
      assert.ok(y + height <= 720, String(y + height));
      assert.match(
        await page.textContent("#summary"),
        /integer keys.*string keys.*timed in turns/s,
      );
      await page.locator("#summary a", { hasText: "Coin Change" }).click();
      await page
        .locator("#findings h3", { hasText: "Nim" })
        .waitFor({ state: "hidden" });
      assert.deepEqual(
        await page.locator("#findings h3:visible").allTextContents(),
        ["Coin Change"],
      );
    },
  ));

test("no CSV has a figure that is joined to its unit", () =>
  withPage(publishedPage, {}, async (page) => {
    const cells = [];
    JSON.parse(await page.textContent("#data"), (key, value) => {
      if (key === "csv" && !value.startsWith("what,value"))
        cells.push(
          ...value.slice(value.indexOf("\n")).match(/"[^"]*"|[^,\n]+/g),
        );
      return value;
    });
    assert.ok(cells.length > 1000);
    assert.deepEqual(
      cells.filter((cell) =>
        /\d[×%](?! apart)|^"?[\d,.]+ ([nµm]?s|([KMG]i)?B)\b|^"[\d,]+"$/.test(
          cell,
        ),
      ),
      [],
    );
  }));

test("Reload and Back keep the chosen problem", () =>
  withPage(publishedPage, {}, async (page) => {
    const shows = (count) =>
      until(
        page,
        (wanted) =>
          document.querySelectorAll("#findings > :not(.elsewhere) h3")
            .length === wanted,
        count,
      );
    const all = await page.locator("#findings h3").count();
    await page.locator(".problems").getByText("Nim").click();
    await shows(1);
    await page.getByRole("link", { name: "Growth" }).click();
    await page.reload();
    await shows(1);
    assert.ok(Math.abs((await page.locator("#growth").boundingBox()).y) < 100);
    await page.goBack();
    await page.goBack();
    await shows(all);
  }));

test("keys reach a legend and the values", () =>
  withPage(publishedPage, {}, async (page) => {
    const canvas = page.locator("#growth canvas").first();
    assert.equal(await canvas.getAttribute("aria-label"), "Can I Win: Time");
    await canvas.press("ArrowDown");
    assert.match(
      await page.textContent("#growth .readout"),
      /^string_key_memo, n = 6, total \d+: \d/,
    );
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    assert.equal(
      await canvas.evaluate((one) =>
        window.Chart.getChart(one).isDatasetVisible(0),
      ),
      false,
    );
  }));

test("a table sorts by amount, and is copied and saved as it is shown", () =>
  withPage(
    publishedPage,
    { permissions: ["clipboard-read", "clipboard-write"] },
    async (page) => {
      await page.locator("#steps summary").first().click();
      const table = page.locator("#steps .table").first();
      await table.getByRole("button", { name: "time" }).click();
      const times = await table.locator("td:nth-child(2)").allTextContents();
      assert.equal(times.pop(), "cut off");
      assert.deepEqual(
        times.map(seconds),
        times.map(seconds).sort((a, b) => a - b),
      );

      await table.getByText("Copy Markdown").click();
      await table.getByText("Copied").waitFor();
      assert.match(
        await page.evaluate(() => navigator.clipboard.readText()),
        /^### Can I Win, n = 20, total 132: variants\n\n\| variant .*\n.*\n\| bit_parallel /,
      );
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        table.getByText("Save CSV").click(),
      ]);
      const [header, ...rows] = fs
        .readFileSync(await download.path(), "utf8")
        .trim()
        .split("\n")
        .map((line) => line.split(","));
      const [first, last] = [rows[0], rows.at(-1)].map((row) =>
        Object.fromEntries(header.map((name, x) => [name, row[x]])),
      );
      const own = readRun().benchmarks.find(
        ({ name }) => name === `can_i_win/${first.variant}/20_132`,
      );
      assert.ok(Math.abs(first["time (s)"] / own.median_seconds - 1) < 0.006);
      assert.ok(
        Math.abs(first["peak heap (bytes)"] / own.counts.peak_bytes - 1) <
          0.006,
      );
      assert.deepEqual(
        [last["time (s)"], last["time (note)"]],
        ["", "cut off"],
      );
    },
  ));

test("a chart is saved on white, even in the dark", () =>
  withPage(publishedPage, { colorScheme: "dark" }, async (page) => {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByText("Save image").first().click(),
    ]);
    assert.equal(
      download.suggestedFilename(),
      "can-i-win-n-20-total-132-time.png",
    );
    const corner = await page.evaluate(
      async (bytes) => {
        const pen = new OffscreenCanvas(1, 1).getContext("2d");
        pen.drawImage(
          await createImageBitmap(new Blob([new Uint8Array(bytes)])),
          0,
          0,
        );
        return [...pen.getImageData(0, 0, 1, 1).data];
      },
      [...fs.readFileSync(await download.path())],
    );
    assert.deepEqual(corner, [255, 255, 255, 255]);
  }));

test("a saved chart leaves out a line that is hidden", () =>
  withPage(publishedPage, {}, async (page) => {
    const figure = page.locator("#growth figure").first();
    const pixelsOfFirstLine = async () => {
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        figure.getByText("Save image").click(),
      ]);
      return page.evaluate(
        async (text) => {
          const bytes = Uint8Array.from(atob(text), (one) => one.charCodeAt(0));
          const image = await createImageBitmap(new Blob([bytes]));
          const pen = new OffscreenCanvas(image.width, image.height).getContext(
            "2d",
          );
          pen.drawImage(image, 0, 0);
          const { data } = pen.getImageData(0, 0, image.width, image.height);
          return new Uint32Array(data.buffer).filter(
            (abgr) => abgr === 0xff005ed5,
          ).length;
        },
        fs.readFileSync(await download.path(), "base64"),
      );
    };
    assert.ok((await pixelsOfFirstLine()) > 100);
    await figure.locator(".series button").first().click();
    assert.equal(await pixelsOfFirstLine(), 0);
  }));

test("printed from a wide window, all of it fits A4 at 9 points or more", () =>
  withPage(
    publishedPage,
    { viewport: { width: 1920, height: 1080 } },
    async (page) => {
      await page.emulateMedia({ media: "print" });
      await until(page, () => !document.querySelector("details:not([open])"));
      const [right, smallest] = await page.$$eval(
        "main *:not(svg *)",
        (all) => {
          const shown = all.filter((one) => one.checkVisibility());
          const { left } = document
            .querySelector("main")
            .getBoundingClientRect();
          return [
            Math.max(...shown.map((one) => one.getBoundingClientRect().right)) -
              left,
            Math.min(
              ...shown.map((one) => parseFloat(getComputedStyle(one).fontSize)),
            ),
          ];
        },
      );
      assert.ok(right <= 681 && smallest >= 12, `${right}, ${smallest}`);
      assert.equal(
        await page.locator("table:visible").count(),
        await page.locator("table").count(),
      );
    },
  ));

test("a source opens from its link, copies whole, and Back closes it", () =>
  withPage(publishedPage, {}, async (page, url) => {
    const file = "variants/nim/closed_form.hpp";
    await page.goto(`${url}#${file}`);
    const selected = await page.locator("dialog .code").evaluate((code) => {
      getSelection().selectAllChildren(code);
      return getSelection().toString();
    });
    assert.equal(
      selected.trimEnd(),
      fs.readFileSync(path.join(root, file), "utf8").trimEnd(),
    );
    await page.goBack();
    await until(page, () => !document.querySelector("dialog"));
    assert.ok(page.url().startsWith(url));
  }));

for (const width of [390, 320]) {
  test(`at ${width} pixels it fits, and row names stay in view`, () =>
    withPage(
      publishedPage,
      { viewport: { width, height: 700 }, colorScheme: "dark" },
      async (page) => {
        assert.equal(
          await page.$eval("html", (all) => all.scrollWidth - all.clientWidth),
          0,
        );
        const fastest = await page
          .locator("#summary [data-heading=fastest]")
          .first()
          .boundingBox();
        assert.ok(fastest.x + fastest.width <= width && fastest.y < 350);
        const table = page.locator("#growth .table").first();
        await table
          .locator(".scroll")
          .evaluate((one) => (one.scrollLeft = 999));
        assert.ok((await table.locator("td").first().boundingBox()).x > 0);
        assert.ok(await table.locator(".cue").isVisible());
      },
    ));
}

test("a failed benchmark is named, and neither it nor a cut-off has a heap bar", async () => {
  const run = readRun();
  Object.assign(
    run.benchmarks.find(({ name }) => name === "can_i_win/array_memo/20_132"),
    { status: "error", detail: "wrong answer" },
  );
  await withPage(
    memolab("report", save(run, "failed.json")),
    {},
    async (page) => {
      assert.match(await page.textContent("#summary"), /1 benchmark failed/);
      assert.match(
        await page.textContent("#findings"),
        /array_memo\/20_132 failed: wrong answer/,
      );
      const [bars, least] = await page
        .locator("#steps canvas")
        .nth(1)
        .evaluate((one) => {
          const chart = window.Chart.getChart(one);
          return [chart.data.datasets[0].data, chart.scales.x.min];
        });
      assert.deepEqual([bars[0], bars[4]], [least, least]);
    },
  );
});

test("the history's further steps open", async () => {
  const run = readRun();
  run.benchmarks = run.benchmarks
    .filter(({ status }) => status === "ok")
    .slice(0, 8);
  for (let i = 0; i < 8; ++i) {
    run.commit = { ...run.commit, id: `d${i}`, time: i, changed: false };
    for (const benchmark of run.benchmarks) benchmark.samples = [i < 4 ? 1 : 2];
    memolab("history", "record", save(run, "steps.json"), "--dir", "steps");
  }
  await withPage(
    memolab("report", "steps.json", "--history", "steps"),
    {},
    async (page) => {
      await page.getByText("and 3 more").click();
      assert.equal(
        await page
          .locator("#history table")
          .first()
          .locator("tbody tr")
          .count(),
        8,
      );
    },
  );
});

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
