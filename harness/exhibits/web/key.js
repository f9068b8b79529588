// One set of used numbers, written four ways.
import { html } from "../../pages/web/dom.js";
import { bitOf, oneTo } from "./play.js";

/** @param {import("./types.js").KeyCosts} costs */
export function keySlide(costs) {
  const stage = html("div", { class: "fill column" });

  /** @param {number} used */
  function draw(used) {
    const flags = oneTo(costs.n).map((number) =>
      Number((used & bitOf(number)) !== 0),
    );
    const forms = [
      ["Flags", "F or T, under each number", costs.flags],
      ["String", `"${flags}"`, costs.string],
      ["Bits", used.toString(2).padStart(costs.n, "0"), costs.bits],
      ["Integer", String(used), costs.integer],
    ];
    stage.replaceChildren(
      html(
        "div",
        { class: "numbers" },
        oneTo(costs.n).map((number) =>
          html(
            "button",
            {
              "data-key": number,
              "aria-label": number,
              "aria-pressed": String(flags[number - 1] === 1),
              click: () => draw(used ^ bitOf(number)),
            },
            String(number),
            html("small", {}, "FT"[flags[number - 1]]),
          ),
        ),
      ),
      html(
        "table",
        { class: "forms" },
        forms.map(([name, value, cost]) =>
          html(
            "tr",
            {},
            html("th", {}, name),
            html("td", {}, value),
            html("td", {}, cost),
          ),
        ),
      ),
      html("p", {}, costs.measured),
      html(
        "p",
        { class: "faint aside" },
        "The string starts with number 1. In the bits, number 1 is the lowest, on the right.",
      ),
    );
  }

  draw(bitOf(1) | bitOf(3) | bitOf(4));
  return [html("p", {}, "Click or type the numbers that are used."), stage];
}
