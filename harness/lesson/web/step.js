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

// A longer line goes on in further rows, which are indented and break at spaces.
const MOST_COLUMNS = 80;
const FURTHER_COLUMNS = 60;

/** @param {import("./excerpt.js").CodeLine[]} lines */
const widthOf = (lines) => Math.max(...lines.map(({ text }) => text.length));

/** @param {import("./excerpt.js").CodeLine} line */
const rowsOf = ({ text }) =>
  1 + Math.max(0, Math.ceil((text.length - MOST_COLUMNS) / FURTHER_COLUMNS));

/**
 * @param {import("./types.js").Variant} variant
 * @param {import("./types.js").Variant} [previous]
 * @param {string} failure Of the previous one.
 * @param {string} hint On how to read the code.
 */
export function codeSlide(variant, previous, failure = "", hint = "") {
  const lines = excerpt(variant.files, previous?.files[0]);
  const columns = Math.min(widthOf(lines), MOST_COLUMNS);
  const rows = lines.reduce((sum, line) => sum + rowsOf(line), 0);
  return [
    html(
      "div",
      {},
      previous?.bottleneck && point("Before", lookBack(previous, failure)),
      variant.idea + hint !== "" && point("Now", variant.idea + hint),
    ),
    html(
      "div",
      {
        class: rows > lines.length ? "fill listing wraps" : "fill listing",
        style: `--lines: ${rows}; --columns: ${columns}`,
      },
      codeBlock(lines, variant.files[0].language),
      html(
        "button",
        { "data-key": "s", click: () => showSource(variant) },
        "Whole file",
      ),
    ),
  ];
}

/**
 * The C++ and the same idea in another language, each with its own result.
 * @param {import("./types.js").Step} step
 * @param {import("./types.js").Translation} beside
 * @param {number} limit Of the C++, in seconds.
 */
export function besideSlide(step, beside, limit) {
  const own = {
    variant: step.variant,
    result: step.results[step.results.length - 1],
    limit,
    runs: 0,
  };
  const sides = [own, beside].map((side) => ({
    ...side,
    lines: excerpt(side.variant.files),
  }));
  const widths = sides.map(({ lines }) => widthOf(lines) + 2);
  const height = Math.max(...sides.map(({ lines }) => lines.length));
  return [
    html("p", {}, `Both ran on ${beside.result.input}.`),
    html(
      "div",
      {
        class: "fill beside",
        style: `--lines: ${height}; --columns: ${widths[0] + widths[1]}; --shares: ${widths[0]}fr ${widths[1]}fr`,
      },
      sides.map(({ variant, result, limit, runs, lines }) =>
        html(
          "figure",
          { class: "column" },
          html(
            "div",
            { class: "fill listing" },
            codeBlock(lines, variant.files[0].language),
          ),
          html(
            "figcaption",
            {},
            html("strong", {}, `${variant.files[0].language ?? "C++"}: `),
            html(
              "span",
              { class: result.verdict === "AC" ? "verdict passed" : "verdict" },
              result.verdict,
            ),
            `, ${result.time}`,
            html(
              "small",
              { class: "faint" },
              `The limit is ${limit}\u00a0s.${runs === 1 ? " One run." : ""}`,
              result.verdict !== "AC" &&
                result.remark &&
                ` ${result.remark[0].toUpperCase()}${result.remark.slice(1)}.`,
            ),
          ),
        ),
      ),
    ),
  ];
}

/** @param {import("./types.js").Result[]} results */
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
