// The README's pictures.
import path from "node:path";
import { browser, memolab, root, withPage } from "./support.js";

const viewport = { width: 1280, height: 720 };
const picture = (name) => ({ path: path.join(root, "docs/images", name) });

await withPage(
  memolab("report", path.join(root, "results/run.json")),
  { viewport },
  async (page) => {
    await page.screenshot(picture("report.png"));
  },
);

await withPage(memolab("lesson"), { viewport }, async (page, url) => {
  await page.goto(`${url}#can_i_win/trees`);
  const slider = page.locator("input[type=range]");
  await slider.fill(await slider.getAttribute("max"));
  await slider.blur();
  await page.screenshot(picture("lesson.png"));
});
await browser.close();
