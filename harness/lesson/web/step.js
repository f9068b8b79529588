// One variant: its code, a guess, and what was measured.
import { codeBlock, showSource } from "../../pages/web/code.js";
import { html } from "../../pages/web/dom.js";
import { excerpt } from "./excerpt.js";

/**
 * @param {import("./types.js").Variant} variant
 * @param {import("./types.js").Variant} [previous]
 */
export function codeSlide(variant, previous) {
  const lines = excerpt(variant.files[0].text, previous?.files[0].text);
  const columns = Math.max(...lines.map(({ text }) => text.length));
  const point = (/** @type {string} */ label, /** @type {string} */ text) =>
    html("p", { class: "point" }, html("strong", {}, label), text);
  return [
    html(
      "div",
      {},
      previous?.bottleneck &&
        point(
          "Bottleneck",
          previous.bottleneck.replace(/^./, (first) => first.toUpperCase()),
        ),
      point("Idea", variant.idea),
    ),
    html(
      "div",
      {
        class: "fill listing",
        style: `--lines: ${lines.length}; --columns: ${columns}`,
      },
      codeBlock(lines),
      html(
        "button",
        { "data-key": "s", click: () => showSource(variant) },
        "Whole file",
      ),
    ),
  ];
}

/** @param {import("./types.js").Step["results"]} results */
function resultTable(results) {
  return html(
    "table",
    { class: "results" },
    html(
      "tr",
      {},
      ["input", "verdict", "time", "memory"].map((name) =>
        html("th", {}, name),
      ),
    ),
    results.map(({ input, verdict, time, memory, remark }) =>
      html(
        "tr",
        {},
        html("td", {}, input, html("small", { class: "faint" }, remark)),
        html(
          "td",
          { class: verdict === "AC" ? "verdict passed" : "verdict" },
          verdict,
        ),
        html("td", {}, time),
        html("td", {}, memory),
      ),
    ),
  );
}

/**
 * @param {import("./types.js").Step} step
 * @param {boolean} revealed
 */
export function questionSlide({ question, results }, revealed) {
  const choices = question.choices.map((choice, i) =>
    html(
      "div",
      {
        class: `choice ${revealed ? (i === question.answer ? "right" : "wrong") : ""}`,
      },
      html("strong", {}, revealed && i === question.answer ? "✓" : "ABCD"[i]),
      choice,
    ),
  );
  return [
    html("p", { class: "question" }, question.text),
    html("div", { class: revealed ? "choices" : "choices fill" }, choices),
    ...(revealed ? [resultTable(results)] : []),
  ];
}
