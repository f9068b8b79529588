// Showing one slide at a time, by key, clicker or link.
import { drawCharts } from "../../pages/web/charts.js";
import { html } from "../../pages/web/dom.js";

/** @type {Record<string, number>} */
const KEY_STEPS = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  " ": 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
  Home: -Infinity,
  End: Infinity,
};

/** @param {import("./types.js").Slide[]} slides */
export function present(slides) {
  const stage = html("main");
  const current = () =>
    Math.max(
      0,
      slides.findIndex(({ id }) => `#${id}` === location.hash),
    );
  const linkTo = (/** @type {number} */ index) =>
    `#${slides[Math.max(0, Math.min(slides.length - 1, index))].id}`;

  function show() {
    const index = current();
    const { title, part, draw } = slides[index];
    stage.replaceChildren(
      html(
        "header",
        { class: "row" },
        html("h1", {}, title),
        html(
          "nav",
          { class: "row faint" },
          part,
          html("a", { href: linkTo(index - 1), "aria-label": "Previous" }, "‹"),
          html(
            "a",
            { href: linkTo(0), title: "Contents" },
            `${index + 1}/${slides.length}`,
          ),
          html("a", { href: linkTo(index + 1), "aria-label": "Next" }, "›"),
        ),
      ),
      ...draw(),
    );
    drawCharts();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, target } = event;
    if (
      event.altKey ||
      event.ctrlKey ||
      event.metaKey ||
      document.querySelector("dialog")
    )
      return;
    const scrubbing =
      target instanceof HTMLInputElement && !key.startsWith("Page");
    const pressing = key === " " && target instanceof HTMLButtonElement;
    if (key in KEY_STEPS && !scrubbing && !pressing) {
      event.preventDefault();
      location.hash = linkTo(current() + KEY_STEPS[key]);
    } else {
      [...stage.querySelectorAll("button")]
        .find((button) => button.dataset.key === key.toLowerCase())
        ?.click();
    }
  }

  document.body.append(stage);
  addEventListener("hashchange", show);
  addEventListener("keydown", onKey);
  addEventListener("resize", drawCharts);
  show();
}
