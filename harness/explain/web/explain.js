// The page of `explain`: the diagnosis, and then its evidence.
import { chartBox, drawCharts } from "../../pages/web/charts.js";
import {
  codeBlock,
  numberedLines,
  sourceButton,
} from "../../pages/web/code.js";
import { html, pageData } from "../../pages/web/dom.js";
import { drawTree, marksFor, treeLegend } from "../../pages/web/tree.js";

/** @typedef {{nodes: import("../../pages/web/tree.js").Call[], calls: number}} Calls */
/**
 * @typedef {object} Explanation
 * @property {string} title
 * @property {string[]} sentences
 * @property {string[]} trials
 * @property {string[]} advice
 * @property {string[]} notes
 * @property {string} printed
 * @property {string} next
 * @property {string} source
 * @property {number} line
 * @property {?{label: string, own: Calls, memo?: Calls}} trees
 * @property {import("../../pages/web/charts.js").LineSpec[]} charts
 */

/** @type {{explanations: Explanation[], variants: import("../../pages/web/code.js").Variant[]}} */
const explained = pageData();

/**
 * @param {string} title
 * @param {Calls} tree
 */
function treeFigure(title, { nodes, calls }) {
  const drawn =
    nodes.length < calls ? `; the first ${nodes.length} are drawn` : "";
  return html(
    "figure",
    {},
    html(
      "figcaption",
      {},
      html("strong", {}, title),
      ` ${calls.toLocaleString("en")} calls${drawn}`,
    ),
    html(
      "div",
      { class: "scrolls", tabindex: 0 },
      drawTree(nodes, { marks: marksFor(nodes) }).element,
    ),
  );
}

/** @param {Explanation} one */
function explanation({
  title,
  sentences,
  trials,
  advice,
  notes,
  printed,
  next,
  source,
  line,
  trees,
  charts,
}) {
  const variant = explained.variants.find(
    ({ files }) => files[0].path === next,
  );
  const lines = numberedLines(source).map((one) => ({
    ...one,
    changed: one.number === line,
  }));
  return html(
    "section",
    {},
    html("h1", {}, title),
    trials.map((text) => html("p", {}, text)),
    html("p", { class: "lead" }, sentences[0]),
    html(
      "ul",
      {},
      sentences.slice(1).map((text) => html("li", {}, text)),
    ),
    advice.map((text, i) =>
      html("p", {}, i === 0 ? html("strong", {}, text) : text),
    ),
    variant &&
      html("p", {}, `Our version: ${variant.idea} `, sourceButton(variant)),
    notes.map((text) => html("p", { class: "note" }, text)),
    printed && [
      html("h2", {}, "What it printed"),
      html("pre", { class: "code" }, printed),
    ],
    html("h2", {}, "Your code"),
    codeBlock(lines.slice(lines.findIndex(({ text }) => text !== ""))),
    trees && [
      html("h2", {}, `The calls with ${trees.label}`),
      treeLegend("its arguments"),
      html(
        "div",
        { class: "pair" },
        treeFigure("Yours:", trees.own),
        trees.memo &&
          treeFigure("With a memo, and the calls that it answers:", trees.memo),
      ),
    ],
    charts.length > 0 && html("h2", {}, "How it grows"),
    html(
      "div",
      { class: "pair" },
      charts.map((chart) =>
        html(
          "figure",
          {},
          html("figcaption", {}, html("strong", {}, chart.title)),
          chartBox(chart),
        ),
      ),
    ),
  );
}

document.body.append(html("main", {}, explained.explanations.map(explanation)));
drawCharts();
