// One variant: its code, a guess, and what was measured.
import { codeBlock, showSource } from "../../pages/web/code.js";
import { html } from "../../pages/web/dom.js";
import { excerpt } from "./excerpt.js";

/**
 * @param {string} label
 * @param {string} text
 */
export const point = (label, text) =>
  html("p", { class: "point" }, html("strong", {}, label), text);

/**
 * @param {import("./types.js").Variant} previous
 * @param {string} failure
 */
function lookBack({ title, bottleneck }, failure) {
  return failure
    ? `${title} failed: ${failure}. Also, ${bottleneck}`
    : `${title} had a bottleneck: ${bottleneck}`;
}

/**
 * @param {import("./types.js").Variant} variant
 * @param {import("./types.js").Variant} [previous]
 * @param {string} failure Of the previous one.
 * @param {string} hint On how to read the code.
 */
export function codeSlide(variant, previous, failure = "", hint = "") {
  const lines = excerpt(
    variant.files.map(({ text }) => text),
    previous?.files[0].text,
  );
  const columns = Math.max(...lines.map(({ text }) => text.length));
  return [
    html(
      "div",
      {},
      previous?.bottleneck && point("Before", lookBack(previous, failure)),
      point("Now", variant.idea + hint),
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
      ["input", "verdict", "time", "all memory"].map((name) =>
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

/** @type {Map<import("./types.js").Step, number>} */
const guesses = new Map();

/** @param {import("./types.js").Step} step */
function guessTiles(step) {
  const show = () =>
    tiles.forEach((tile, i) =>
      tile.setAttribute("aria-pressed", String(guesses.get(step) === i)),
    );
  /** @type {HTMLElement[]} */
  const tiles = step.question.choices.map((choice, i) =>
    html(
      "button",
      {
        class: "choice",
        "data-key": i + 1,
        click: () => {
          guesses.set(step, i);
          show();
        },
      },
      html("strong", {}, String(i + 1)),
      choice,
    ),
  );
  show();
  return tiles;
}

/** @param {import("./types.js").Step} step */
function answerTiles(step) {
  const { choices, answer } = step.question;
  return choices.map((choice, i) =>
    html(
      "div",
      { class: i === answer ? "choice right" : "choice wrong" },
      html("strong", {}, i === answer ? "✓" : String(i + 1)),
      choice,
      guesses.get(step) === i && html("em", {}, "your guess"),
    ),
  );
}

/**
 * @param {import("./types.js").Step} step
 * @param {boolean} revealed
 */
export function questionSlide(step, revealed) {
  const { question, results } = step;
  const choices = revealed ? answerTiles(step) : guessTiles(step);
  return [
    html("p", { class: "question" }, question.text),
    html("div", { class: revealed ? "choices" : "choices fill" }, choices),
    ...(revealed
      ? [
          html("p", { class: "aside note" }, question.note),
          resultTable(results),
        ]
      : []),
  ];
}
