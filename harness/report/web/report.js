// Lays out the report's sections.
import { drawCharts } from "../../pages/web/charts.js";
import { html, pageData } from "../../pages/web/dom.js";
import { blockElement } from "./blocks.js";

/**
 * @type {{
 *   subtitle: string,
 *   variants: import("./blocks.js").Variant[],
 *   sections: {id: string, name: string, title: string, blocks: import("./blocks.js").Block[]}[],
 * }}
 */
const { subtitle, variants, sections } = pageData();

document.body.append(
  html(
    "main",
    {},
    html("h1", {}, document.title),
    html("p", { class: "faint" }, subtitle),
    html(
      "nav",
      {},
      sections.map(({ id, name }) => html("a", { href: `#${id}` }, name)),
    ),
    sections.map(({ id, title, blocks }) =>
      html(
        "section",
        { id },
        html("h2", {}, title),
        blocks.map((block) => blockElement(block, variants)),
      ),
    ),
  ),
);
drawCharts();
