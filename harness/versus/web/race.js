// The page of a race between files: its table, and how each grows.
import { chartBox, drawCharts } from "../../pages/web/charts.js";
import { html, pageData } from "../../pages/web/dom.js";

/**
 * @typedef {object} Race
 * @property {string} agreement
 * @property {boolean} differs
 * @property {string} title
 * @property {string[]} header
 * @property {string[][]} rows
 * @property {string[]} notes
 * @property {?import("../../pages/web/charts.js").LineSpec} chart
 */
/** @type {Race} */
const { agreement, differs, title, header, rows, notes, chart } = pageData();

/**
 * @param {"th" | "td"} tag
 * @param {string[]} cells
 */
const row = (tag, cells) =>
  html(
    "tr",
    {},
    cells.map((text) => html(tag, {}, text)),
  );

document.body.append(
  html(
    "main",
    {},
    html("h1", {}, "A race"),
    html(
      differs ? "pre" : "p",
      { class: differs ? "code" : "lead" },
      agreement,
    ),
    html(
      "div",
      { class: "scrolls", tabindex: 0 },
      html(
        "table",
        {},
        html("caption", {}, title),
        html("thead", {}, row("th", header)),
        html(
          "tbody",
          {},
          rows.map((cells) => row("td", cells)),
        ),
      ),
    ),
    html(
      "ul",
      {},
      notes.map((text) => html("li", {}, text)),
    ),
    chart && html("h2", {}, "How they grow"),
    chart && chartBox(chart),
  ),
);
drawCharts();
