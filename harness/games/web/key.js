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
      ["Flags", flags.map((flag) => "FT"[flag]).join(" "), costs.flags],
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
              "data-key": number < 10 && number,
              "aria-pressed": String(flags[number - 1] === 1),
              click: () => draw(used ^ bitOf(number)),
            },
            String(number),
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
        "Number 1 is the lowest bit, on the right. With bit i for number i, {1,3,4} would be 26, written 11010 and not 010110. " +
          "The flags could be a key as they are: std::hash<std::vector<bool>> exists.",
      ),
    );
  }

  draw(bitOf(1) | bitOf(3) | bitOf(4));
  return [html("p", {}, "Click the numbers that are used."), stage];
}
