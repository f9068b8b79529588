import assert from "node:assert/strict";
import test from "node:test";
import { chartsDrawn, memolab, until, withPage } from "./support.js";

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

for (const [file, problems, viewport] of [
  [lesson, games, still.viewport],
  [lesson, games, { width: 1920, height: 1080 }],
  [
    memolab("lesson", ...others, "--out", "others.html"),
    others,
    still.viewport,
  ],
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

test("the hint wins both games, and the computer wins when it starts", () =>
  withPage(lesson, still, async (page, url) => {
    const playOut = async (move) => {
      while (await page.locator(".move:enabled").count())
        await page.locator(move).first().click();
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
