// Showing C++ source.
import { html } from "./dom.js";

/**
 * @typedef {object} Variant
 * @property {string} game
 * @property {string} name
 * @property {number} colour
 * @property {string} title
 * @property {string} idea
 * @property {string} bottleneck
 * @property {{path: string, text: string}[]} files
 */

/** @typedef {{number?: number, text: string, changed?: boolean}} CodeLine */

const TOKENS =
  /(\/\/.*|\/\*.*?\*\/)|(^#.*|^\s*MEMOLAB_\w+\(.*;$|MEMOLAB_\w+)|\b(auto|bool|class|const|constexpr|continue|else|enum|explicit|false|for|if|int|namespace|private|public|return|static|struct|template|true|using|void|while)\b/g;

/** @param {string} text */
function highlighted(text) {
  const parts = [];
  let done = 0;
  for (const match of text.matchAll(TOKENS)) {
    const kind = match[1] ? "comment" : match[2] ? "macro" : "keyword";
    parts.push(
      text.slice(done, match.index),
      html("span", { class: kind }, match[0]),
    );
    done = match.index + match[0].length;
  }
  return [...parts, text.slice(done)];
}

/**
 * @param {string} source
 * @returns {CodeLine[]}
 */
export function numberedLines(source) {
  return source
    .trimEnd()
    .split("\n")
    .map((text, i) => ({ number: i + 1, text }));
}

/** @param {CodeLine[]} lines */
export function codeBlock(lines) {
  return html(
    "pre",
    { class: "code" },
    lines.map(({ number, text, changed }) =>
      html(
        "span",
        {
          class: changed ? "line changed" : "line",
          "data-number": number ?? "",
        },
        highlighted(text),
      ),
    ),
  );
}

/** @param {Variant} variant */
export function showSource(variant) {
  /** @type {HTMLDialogElement} */
  const dialog = html(
    "dialog",
    { close: () => dialog.remove() },
    html("form", { method: "dialog" }, html("button", {}, "Close")),
    variant.files.flatMap(({ path, text }) => [
      html("h3", {}, path),
      codeBlock(numberedLines(text)),
    ]),
  );
  document.body.append(dialog);
  dialog.showModal();
}

/** @param {Variant} variant */
export function sourceButton(variant) {
  return html("button", { click: () => showSource(variant) }, variant.name);
}
