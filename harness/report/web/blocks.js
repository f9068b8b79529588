// The kinds of block that a report is made of.
import { chartBox } from "../../pages/web/charts.js";
import { showSource } from "../../pages/web/code.js";
import { colourVariable, html } from "../../pages/web/dom.js";
import { pictureRow } from "../../pages/web/pictures.js";

/** @typedef {import("../../pages/web/code.js").Variant} Variant */
/** @typedef {{title: string, header: string[], alignment: string, rows: string[][], notes: string[]}} Table */
/** @typedef {{text: string, ratio: ?number, ratioText: string}} HeatCell */
/** @typedef {{maps: string[], groups: {title: string, rows: {variant: string, cells: HeatCell[]}[]}[]}} Heat */
/**
 * @typedef {object} Block Whichever parts it has are shown, in this order.
 * @property {string} [game] Whose variants its text may name.
 * @property {string} [heading]
 * @property {string} [text]
 * @property {string[]} [items]
 * @property {import("../../pages/web/pictures.js").Picture[]} [pictures]
 * @property {Heat} [heat]
 * @property {Parameters<typeof chartBox>[0][]} [charts]
 * @property {Table} [table]
 * @property {Table} [behind] The numbers of the charts, folded away.
 */

/** @param {Variant} variant */
function variantLink(variant) {
  const link = html(
    "a",
    {
      class: "variant",
      href: `#${variant.files[0].path}`,
      style: `--swatch: var(${colourVariable(variant.colour)})`,
    },
    variant.name,
  );
  link.addEventListener("click", (event) => {
    event.preventDefault();
    showSource(variant);
  });
  return link;
}

/**
 * The text, with each variant's name leading to its source.
 * @param {string} text
 * @param {Variant[]} variants
 */
function linked(text, variants) {
  return text.split(/(\w+)/).map((word) => {
    const variant = variants.find(({ name }) => name === word);
    return variant ? variantLink(variant) : word;
  });
}

/**
 * @param {Table} table
 * @param {Variant[]} variants
 */
function tableElement({ header, alignment, rows, notes }, variants) {
  const cells = (/** @type {"td" | "th"} */ tag, /** @type {string[]} */ row) =>
    html(
      "tr",
      {},
      header.map((_, i) =>
        html(tag, { class: alignment[i] }, linked(row[i] ?? "", variants)),
      ),
    );
  return html(
    "div",
    {},
    html(
      "div",
      { class: "scroll" },
      html(
        "table",
        {},
        html("thead", {}, cells("th", header)),
        html(
          "tbody",
          {},
          rows.map((row) => cells("td", row)),
        ),
      ),
    ),
    notes.map((note) => html("p", { class: "note" }, linked(note, variants))),
  );
}

/** @param {HeatCell} cell Four times the best of its row is as dark as it gets. */
function heatCell({ text, ratio, ratioText }) {
  const share = Math.min(1, Math.log(ratio ?? 1) / Math.log(4));
  return html(
    "td",
    { class: ratio === 1 ? "r best" : "r", style: `--share: ${share}` },
    text,
    html("small", {}, ratioText),
  );
}

/**
 * @param {Heat} heat
 * @param {Variant[]} variants
 */
function heatElement({ maps, groups }, variants) {
  return html(
    "div",
    { class: "scroll" },
    html(
      "table",
      { class: "heat" },
      html(
        "thead",
        {},
        html(
          "tr",
          {},
          html("th"),
          maps.map((map) => html("th", { class: "r" }, map)),
        ),
      ),
      groups.map(({ title, rows }) =>
        html(
          "tbody",
          {},
          html("tr", {}, html("th", { colspan: maps.length + 1 }, title)),
          rows.map(({ variant, cells }) =>
            html(
              "tr",
              {},
              html("td", {}, linked(variant, variants)),
              cells.map(heatCell),
            ),
          ),
        ),
      ),
    ),
  );
}

/**
 * @param {Block} block
 * @param {Variant[]} everyVariant
 */
export function blockElement(block, everyVariant) {
  const { game, heading, text, items, pictures, heat, charts, table, behind } =
    block;
  const variants = everyVariant.filter((variant) => variant.game === game);
  return html(
    "div",
    {},
    heading && html("h3", {}, heading),
    text && html("p", {}, linked(text, variants)),
    items &&
      html(
        "ul",
        {},
        items.map((item) => html("li", {}, linked(item, variants))),
      ),
    pictures && pictureRow(pictures),
    heat && heatElement(heat, variants),
    charts &&
      html(
        "div",
        { class: "charts" },
        charts.map((chart) =>
          html(
            "figure",
            {},
            html("figcaption", {}, chart.title),
            chartBox(chart),
          ),
        ),
      ),
    table && tableElement(table, variants),
    behind &&
      html(
        "details",
        {},
        html("summary", {}, "The numbers"),
        tableElement(behind, variants),
      ),
  );
}
