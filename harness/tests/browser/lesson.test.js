import assert from "node:assert/strict";
import fs from "node:fs";
import test, { after } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import {
  programs,
  browser,
  chartsDrawn,
  memolab,
  until,
  withPage,
} from "./support.js";

after(() => browser.close());

const lesson = memolab("lesson");
const still = {
  viewport: { width: 1280, height: 720 },
  reducedMotion: "reduce",
};

async function turnTo(page, act) {
  const before = await page.textContent("header");
  await act();
  await until(
    page,
    (old) => document.querySelector("header").textContent !== old,
    before,
  );
}

async function scrubToEnd(page) {
  for (const slider of await page.locator("input[type=range]").all()) {
    await slider.fill(await slider.getAttribute("max"));
    await slider.blur();
  }
}

/** Whatever is off the slide, spills out of its box, or is under 1/37 of its height. */
const flaws = (page) =>
  page.$$eval("main, main *:not(svg *)", (elements) =>
    elements.flatMap((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const outside =
        left < -1 ||
        top < -1 ||
        right > innerWidth + 1 ||
        bottom > innerHeight + 1;
      const spills =
        element.clientHeight > 0 &&
        element.tagName !== "svg" &&
        (element.scrollHeight > element.clientHeight + 4 ||
          element.scrollWidth > element.clientWidth + 2);
      const tiny =
        element.textContent &&
        parseFloat(getComputedStyle(element).fontSize) < innerHeight / 37;
      return outside || spills || tiny
        ? [`${location.hash} ${element.tagName}.${element.className}`]
        : [];
    }),
  );

const { variants } = JSON.parse(memolab("list", "--json"));
const games = ["can_i_win", "nim"];
const others = ["climbing_stairs", "coin_change", "edit_distance"];

const otherLesson = memolab("lesson", ...others, "--out", "others.html");

/** As a much slower machine would have made it: every step ran out of memory. */
function withOtherTimings(file) {
  const text = fs
    .readFileSync(file, "utf8")
    .replace(/(id="data">)(.*?)(<\/script>)/s, (_, open, json, close) => {
      const data = JSON.parse(json);
      for (const { steps } of data.problems) {
        for (const step of steps) {
          step.failure = "over the memory limit of 256 MiB";
          step.question = steps[0].question;
          for (const result of step.results)
            Object.assign(result, {
              verdict: "MLE",
              time: "> 2.50 s",
              remark: "near the memory limit: another run may differ",
            });
        }
      }
      return open + JSON.stringify(data).replaceAll("<", "\\u003c") + close;
    });
  fs.writeFileSync(`${file}.slow.html`, text);
  return `${file}.slow.html`;
}

for (const [file, problems, viewport] of [
  [lesson, games, still.viewport],
  [lesson, games, { width: 1920, height: 1080 }],
  [otherLesson, others, still.viewport],
  [withOtherTimings(lesson), games, still.viewport],
]) {
  test(`every step of ${problems} is reached by key, has a link, and fits ${viewport.width} pixels`, () =>
    withPage(file, { ...still, viewport }, async (page) => {
      const count = Number((await page.textContent("nav")).match(/\/(\d+)/)[1]);
      const links = new Set();
      const found = await flaws(page);
      for (let i = 1; i < count; ++i) {
        await turnTo(page, () =>
          page.keyboard.press(i % 2 ? "ArrowRight" : "PageDown"),
        );
        await scrubToEnd(page);
        links.add(new URL(page.url()).hash);
        found.push(...(await flaws(page)));
      }
      assert.deepEqual(found, []);
      assert.equal(links.size, count - 1);
      for (const { game, name } of variants) {
        assert.equal(
          links.has(`#${game}/${name}/result`),
          problems.includes(game) && name !== "edlib",
          name,
        );
      }
      if (file !== lesson) return;
      await turnTo(page, () => page.keyboard.press("ArrowLeft"));
      assert.deepEqual(await chartsDrawn(page), [1, 1]);
    }));
}

const [firefox] = programs("firefox-esr", process.env.FIREFOX);

test(
  "in Firefox too, every step is reached by key, fits, and raises no error",
  { skip: !firefox && !process.env.CI && "it needs firefox-esr, or FIREFOX" },
  async (t) => {
    const other = await puppeteer.launch({
      browser: "firefox",
      executablePath: firefox,
      defaultViewport: still.viewport,
    });
    t.after(() => other.close());
    const page = await other.newPage();
    const found = [];
    page.on("pageerror", (error) => found.push(error.message));
    const nav = () =>
      page.$eval("nav", (element) =>
        element.textContent
          .match(/(\d+)\/(\d+)/)
          .slice(1)
          .map(Number),
      );
    for (const file of [lesson, otherLesson]) {
      await page.goto(pathToFileURL(file).href);
      const [, count] = await nav();
      for (let step = 2; step <= count; ++step) {
        await page.keyboard.press("ArrowRight");
        for (let tries = 0; (await nav())[0] !== step; ++tries)
          assert.ok(tries < 1000, `step ${step}`);
        await page.$$eval("input[type=range]", (sliders) => {
          for (const slider of sliders) {
            slider.value = slider.max;
            slider.dispatchEvent(new Event("input"));
          }
        });
        found.push(...(await flaws(page)));
      }
    }
    assert.deepEqual(found, []);
    assert.deepEqual(await chartsDrawn(page), [1, 1]);
  },
);

test("the hint wins both games, and the computer wins when it starts", () =>
  withPage(lesson, still, async (page, url) => {
    const playOut = async (move) => {
      while (await page.locator(".move:enabled").count()) {
        await page.locator(move).first().click();
        await until(page, () => !document.querySelector("[aria-busy=true]"));
      }
      return page.textContent(".status");
    };
    for (const game of ["can_i_win", "nim"]) {
      await turnTo(page, () => page.goto(`${url}#${game}/play`));
      await page.keyboard.press("h");
      assert.match(await playOut(".move.good"), /You take \d+ and win/);
      await page.getByText("Let the computer start").click();
      assert.match(
        await playOut(".move:enabled"),
        /The computer takes \d+ and wins/,
      );
    }
  }));

test("the trees' counters end on what trace counts", () =>
  withPage(lesson, still, async (page, url) => {
    for (const game of ["can_i_win", "nim"]) {
      await turnTo(page, () => page.goto(`${url}#${game}/trees`));
      for (const [i, label] of (
        await page.locator(".inputs button").allTextContents()
      ).entries()) {
        await page.keyboard.press(String(i + 1));
        await page.keyboard.press(".");
        assert.equal(
          await page.locator(".counters").first().textContent(),
          "calls: 2",
        );
        await scrubToEnd(page);
        const [naive, memo] = ["naive_recursion", "array_memo"].map((variant) =>
          JSON.parse(
            memolab(
              "trace",
              game,
              ...label.match(/\d+/g),
              "--variant",
              variant,
              "--json",
            ),
          ),
        );
        assert.deepEqual(await page.locator(".counters").allTextContents(), [
          `calls: ${naive.calls}`,
          `calls: ${memo.calls}, memo hits: ${memo.memo_hits}`,
        ]);
        assert.equal(await page.locator(".chip").count(), memo.states);
        assert.deepEqual(await flaws(page), []);
      }
    }
  }));

test("the key follows the clicks, and changed lines are marked", () =>
  withPage(lesson, still, async (page, url) => {
    await turnTo(page, () => page.goto(`${url}#can_i_win/key`));
    await page.getByRole("button", { name: "10", exact: true }).click();
    assert.match(
      await page.textContent(".forms"),
      /00000000001000001101.*Integer525/,
    );
    await turnTo(page, () => page.goto(`${url}#can_i_win/pure_bitmask_memo`));
    const changed = (await page.locator(".changed").allTextContents()).join(
      "\n",
    );
    assert.ok(
      changed.includes("used | bit(pick)") &&
        !changed.includes("remaining <= 0"),
    );
  }));

const visit = (page, url, id) => turnTo(page, () => page.goto(`${url}#${id}`));

test("the table asks for a cell, shows what it reads, and reads the solution back", () =>
  withPage(otherLesson, still, async (page, url) => {
    await visit(page, url, "coin_change/table");
    await page.keyboard.press("a");
    for (let i = 0; i < 7; ++i) await page.keyboard.press(".");
    assert.equal(await page.textContent(".entry.now .value"), "?");
    assert.deepEqual(
      await page.locator(".entry.read:not(.now) .name").allTextContents(),
      ["0", "1", "3"],
    );
    await page.keyboard.press("2");
    assert.equal(
      await page.textContent(".caption"),
      "Not 2. amount 4: 1, the least of 1 + 1 (a coin of 1), 1 + 1 (a coin of 3), 0 + 1 (a coin of 4).",
    );
    await page.keyboard.press(".");
    await page.getByRole("button", { name: "2", exact: true }).click();
    assert.match(await page.textContent(".caption"), /^Right\. amount 5: 2,/);
    assert.deepEqual(await flaws(page), []);
    await scrubToEnd(page);
    assert.equal(await page.locator(".arrow").count(), 3); // 10 is 3 + 3 + 4.
    assert.match(
      await page.textContent(".caption"),
      /back: a coin of 4, a coin of 3, a coin of 3\. .*amount 0.* is 0/,
    );
    await visit(page, url, "edit_distance/table");
    await scrubToEnd(page);
    assert.match(
      await page.textContent(".caption"),
      /back: insert e, keep t, keep i, replace s with k\./,
    );
    await visit(page, url, "edit_distance/window");
    await scrubToEnd(page);
    assert.equal(await page.locator(".entry:not(.forgotten)").count(), 4);
  }));

test("every sum in a table's captions gives its cell", () =>
  withPage(otherLesson, still, async (page, url) => {
    await visit(page, url, "edit_distance/table");
    for (let cell = 0; cell < 3 * 4; ++cell) {
      await page.keyboard.press(".");
      const caption = await page.textContent(".caption");
      const sums = [...caption.matchAll(/(\d) \+ (\d)/g)].map(
        ([, read, cost]) => Number(read) + Number(cost),
      );
      assert.equal(sums.length, 3, caption);
      assert.equal(
        await page.textContent(".now .value"),
        String(Math.min(...sums)),
      );
    }
  }));

test("a word is defined in the first part that uses it", () =>
  withPage(otherLesson, still, async (page, url) => {
    const words = async (problem) => {
      await visit(page, url, `${problem}/words`);
      return page.locator(".words strong").allTextContents();
    };
    assert.ok((await words("climbing_stairs")).includes("Stack"));
    assert.deepEqual(await words("edit_distance"), ["Instruction", "Strip"]);
  }));

test("a guess's answer follows from the times shown, or a note says why not", () => {
  const seconds = (text) => {
    const [, number, unit] = text.match(/([\d.]+) (ns|µs|ms|s)\b/);
    return number * { ns: 1e-9, µs: 1e-6, ms: 1e-3, s: 1 }[unit];
  };
  const steps = [lesson, otherLesson]
    .flatMap(
      (file) =>
        JSON.parse(
          fs.readFileSync(file, "utf8").match(/id="data">(.*?)<\/script>/s)[1],
        ).problems,
    )
    .flatMap((problem) => problem.steps)
    .filter(
      ({ question, results }) =>
        question.text.includes("before took") &&
        results.at(-1).verdict === "AC",
    );
  assert.ok(steps.length > 10);
  for (const { question, results } of steps) {
    const gain = seconds(question.text) / seconds(results.at(-1).time);
    const isSurprising =
      question.answer === 0 ||
      (question.answer === 1 && Math.max(gain, 1 / gain) > 1.35);
    assert.ok(question.note || !isSurprising, question.text);
  }
});

test("every memo hit has its letter, even where it saves no call", () =>
  withPage(otherLesson, still, async (page, url) => {
    await visit(page, url, "coin_change/trees");
    await page.keyboard.press("3");
    await scrubToEnd(page);
    assert.match(
      (await page.locator(".chip.tinted").allTextContents()).join(),
      /amount 1:/,
    );
  }));

test("Nim's table starts with the empty heap", () =>
  withPage(lesson, still, async (page, url) => {
    await visit(page, url, "nim/table");
    assert.deepEqual(await page.locator(".entry.base text").allTextContents(), [
      "0",
      "loss",
    ]);
  }));

test("every base case of Can I Win's table has its value", () =>
  withPage(lesson, still, async (page, url) => {
    await visit(page, url, "can_i_win/table");
    assert.deepEqual(
      await page.locator(".entry.base .value").allTextContents(),
      ["loss", "loss", "loss"],
    );
  }));

test("the memo holds only calls that have returned, and a tall tree can be enlarged", () =>
  withPage(lesson, still, async (page, url) => {
    await visit(page, url, "nim/trees");
    await page.locator(".inputs button").last().click();
    // From 8 down to 4, which is stored once its calls on 3, 2 and 1 are over.
    for (let i = 0; i < 7; ++i) await page.keyboard.press(".");
    assert.match(await page.textContent(".caption"), /^1 stone/);
    assert.equal(await page.locator(".chip").count(), 0);
    await page.keyboard.press(".");
    assert.deepEqual(await page.locator(".chip").allTextContents(), [
      "4 L",
      "5 W",
    ]);
    await page.keyboard.press("z");
    assert.ok(
      (await page.locator(".node rect").first().boundingBox()).height >= 24,
    );
  }));

test("a game takes one turn at a time, and outlasts a turn of the page", () =>
  withPage(lesson, still, async (page, url) => {
    await visit(page, url, "nim/play");
    await page.locator(".move").first().dblclick();
    await until(page, () => !document.querySelector("[aria-busy=true]"));
    await turnTo(page, () => page.keyboard.press("PageDown"));
    await turnTo(page, () => page.keyboard.press("PageUp"));
    assert.match(await page.textContent(".record"), /^you 1, computer \d$/);
    await visit(page, url, "can_i_win/play");
    await page.locator(".move").first().focus();
    await page.keyboard.press("Space");
    await page.keyboard.press("Space");
    await page.locator(".move:enabled").last().click();
    await until(page, () => !document.querySelector("[aria-busy=true]"));
    await page.keyboard.press("Space");
    assert.ok(page.url().endsWith("can_i_win/play"));
  }));

test("a part is chosen by key, a guess is kept, and the source closes three ways", () =>
  withPage(lesson, still, async (page, url) => {
    await turnTo(page, () => page.keyboard.press("3"));
    assert.ok(page.url().endsWith("#close"));
    await visit(page, url, "nim/hash_memo/guess");
    await page.keyboard.press("2");
    await turnTo(page, () => page.keyboard.press("ArrowRight"));
    assert.match(await page.textContent(".choice:has(em)"), /TLE/);
    await visit(page, url, "can_i_win/bit_parallel");
    assert.match(await page.textContent(".listing"), /ShiftLeft/);
    for (const close of [
      () => page.keyboard.press("s"),
      () => page.mouse.click(2, 2),
      () => page.goBack(),
    ]) {
      await page.keyboard.press("s");
      await page.locator("dialog").waitFor();
      await close();
      await until(
        page,
        () => !document.querySelector("dialog") && !history.state,
      );
      assert.ok(page.url().endsWith("bit_parallel"));
    }
  }));

test("the recording shows a TLE only when its time has come", () =>
  withPage(lesson, still, async (page, url) => {
    await page.clock.install();
    await visit(page, url, "can_i_win/race");
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.keyboard.press("p");
    await page.clock.runFor(1000);
    assert.equal(await page.locator(".verdict").first().textContent(), "");
    await page.clock.runFor(2500);
    assert.equal(await page.locator(".verdict").first().textContent(), "TLE");
  }));

test("on a phone every step is readable, and a swipe turns it", async () => {
  for (const file of [lesson, otherLesson]) {
    await withPage(
      file,
      { ...still, viewport: { width: 390, height: 720 }, hasTouch: true },
      async (page) => {
        const count = Number(
          (await page.textContent("nav")).match(/\/(\d+)/)[1],
        );
        for (let i = 1; i < count; ++i) {
          await turnTo(page, () =>
            page.$eval("h1", (target) => {
              for (const [type, clientX] of [
                ["touchstart", 300],
                ["touchend", 100],
              ]) {
                const touches = [new Touch({ identifier: 1, target, clientX })];
                target.dispatchEvent(
                  new TouchEvent(type, {
                    touches,
                    changedTouches: touches,
                    bubbles: true,
                  }),
                );
              }
            }),
          );
          const [width, smallest] = await page.$$eval(
            "main *:not(svg *)",
            (all) => [
              document.documentElement.scrollWidth,
              Math.min(
                ...all.map((one) => parseFloat(getComputedStyle(one).fontSize)),
              ),
            ],
          );
          assert.ok(
            width <= 390 && smallest >= 12,
            `${page.url()}: ${width}, ${smallest}`,
          );
          for (const player of await page.locator(".player").all()) {
            const { y, height } = await player.boundingBox();
            assert.ok(y + height <= 670, page.url());
          }
        }
      },
    );
  }
});

test("it prints as a handout, with every table filled", () =>
  withPage(otherLesson, still, async (page) => {
    await page.emulateMedia({ media: "print" });
    await page.locator(".handout").waitFor();
    assert.equal(await page.locator(".handout .listing:visible").count(), 19);
    assert.equal(await page.locator(".handout .value:empty").count(), 0);
    assert.deepEqual(await chartsDrawn(page), [3, 3]);
  }));
