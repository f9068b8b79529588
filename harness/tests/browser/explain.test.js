import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test, { after } from "node:test";
import { browser, chartsDrawn, memolab, scratch, withPage } from "./support.js";

after(() => browser.close());

const solution = path.join(scratch, "stairs.py");
const why = path.join(scratch, "why.html");

test("explain's page has the code, both trees and the growth", () => {
  fs.writeFileSync(
    solution,
    "# </script><b>\ndef climbStairs(n):\n  return 1 if n < 2 else climbStairs(n - 1) + climbStairs(n - 2)\n",
  );
  assert.throws(
    () => memolab("explain", solution, "5", "--time-limit", "1s", "--out", why),
    { status: 1 },
  );
  return withPage(why, {}, async (page) => {
    assert.match(await page.textContent(".lead"), /again and again/);
    assert.match(await page.textContent(".code"), /<\/script><b>/);
    assert.equal(await page.locator(".node").count(), 15 + 9);
    assert.deepEqual(await chartsDrawn(page), [2, 2]);
  });
});
