// Outcomes as a grid of squares.
import { html, svg } from "./dom.js";

/** @typedef {{title: string, rows: string[], axes: string, caption: string}} Picture */

/** @param {Picture} picture A row has a W or an L for each position. */
function pictureFigure({ title, rows, axes, caption }) {
  /** @param {string} letter */
  const cells = (letter) =>
    rows
      .flatMap((row, y) =>
        [...row].map((cell, x) =>
          cell === letter ? `M${x} ${y}h1v.86h-1z` : "",
        ),
      )
      .join("");
  const width = Math.max(...rows.map((row) => row.length));
  return html(
    "figure",
    {},
    html("strong", {}, title),
    svg(
      "svg",
      {
        viewBox: `0 0 ${width} ${rows.length}`,
        preserveAspectRatio: "none",
        role: "img",
        "aria-label": axes,
      },
      svg("path", { class: "won", d: cells("W") }),
      svg("path", { class: "lost", d: cells("L") }),
    ),
    html("p", { class: "faint" }, axes),
    html("p", {}, caption),
  );
}

/** @param {Picture[]} pictures */
export function pictureRow(pictures) {
  return html("div", { class: "pictures" }, pictures.map(pictureFigure));
}
