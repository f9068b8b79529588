// Showing C++ source.
import { html } from "./dom.js";
import { copyButton } from "./takeaway.js";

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
        text === "" ? html("br") : highlighted(text),
      ),
    ),
  );
}

/** @param {Variant} variant */
export function showSource(variant) {
  const dialog = html(
    "dialog",
    {},
    html(
      "form",
      { method: "dialog" },
      copyButton("Copy", () =>
        variant.files.map(({ text }) => text).join("\n"),
      ),
      " ",
      html("button", { autofocus: "" }, "Close"),
    ),
    html(
      "div",
      { tabindex: 0 },
      variant.files.flatMap(({ path, text }) => [
        html("h3", {}, path),
        codeBlock(numberedLines(text)),
      ]),
    ),
  );
  const close = () => dialog.close();
  dialog.addEventListener(
    "click",
    ({ target }) => target === dialog && close(),
  );
  dialog.addEventListener("keydown", (event) => {
    if (event.key.toLowerCase() === "s" && !event.ctrlKey && !event.metaKey)
      close();
  });
  // It has an entry in the history, so that Back closes it.
  history.pushState("source", "");
  addEventListener("popstate", close);
  dialog.addEventListener("close", () => {
    dialog.remove();
    removeEventListener("popstate", close);
    if (history.state === "source") history.back();
  });
  document.body.append(dialog);
  dialog.showModal();
}

/** @param {Variant} variant */
export function sourceButton(variant) {
  return html("button", { click: () => showSource(variant) }, variant.name);
}
