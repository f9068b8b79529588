// Lays out the report's sections, for all problems or for one.
import { drawCharts } from "../../pages/web/charts.js";
import { showSource } from "../../pages/web/code.js";
import { html, pageData } from "../../pages/web/dom.js";
import { blockElement } from "./blocks.js";

/**
 * @type {{
 *   subtitle: string,
 *   problems: import("./blocks.js").Problem[],
 *   variants: import("./blocks.js").Variant[],
 *   sections: {id: string, name: string, title: string, blocks: import("./blocks.js").Block[]}[],
 * }}
 */
const { subtitle, problems, variants, sections } = pageData();

const chooser = html(
  "nav",
  { class: "problems" },
  [{ name: "all", title: "All problems" }, ...problems].map(({ name, title }) =>
    html("a", { href: `#${name}` }, title),
  ),
);
const [summary, ...details] = sections.map(({ id, title, blocks }) =>
  html(
    "section",
    { id },
    html("h2", {}, title),
    blocks.map((block) => blockElement(block, variants, problems)),
  ),
);

/** @param {string} name A problem's, or "all". */
function showOnly(name) {
  for (const block of document.querySelectorAll("[data-problem]")) {
    block.classList.toggle(
      "elsewhere",
      name !== "all" && block.getAttribute("data-problem") !== name,
    );
  }
  for (const link of chooser.children)
    link.setAttribute(
      "aria-current",
      String(link.getAttribute("href") === `#${name}`),
    );
  drawCharts();
}

function followLink() {
  const name = location.hash.slice(1);
  const variant = variants.find(({ files }) => files[0].path === name);
  if (variant && !document.querySelector("dialog")) showSource(variant);
  if (name !== "all" && !problems.some((problem) => problem.name === name))
    return;
  showOnly(name);
  chooser.scrollIntoView();
}

/** @type {HTMLDetailsElement[]} */
let openedToPrint = [];

/** @param {boolean} printing */
function unfold(printing) {
  if (printing)
    openedToPrint.push(
      ...[...document.querySelectorAll("details")].filter(({ open }) => !open),
    );
  for (const folded of openedToPrint) folded.open = printing;
  if (!printing) openedToPrint = [];
}

document.body.append(
  html(
    "main",
    {},
    html("h1", {}, document.title),
    html("p", { class: "faint" }, subtitle),
    summary,
    problems.length > 1 && chooser,
    html(
      "nav",
      {},
      sections
        .slice(1)
        .map(({ id, name }) => html("a", { href: `#${id}` }, name)),
    ),
    details,
  ),
);
addEventListener("hashchange", followLink);
addEventListener("beforeprint", () => unfold(true));
addEventListener("afterprint", () => unfold(false));
matchMedia("print").addEventListener("change", ({ matches }) =>
  unfold(matches),
);
showOnly("all");
followLink();
