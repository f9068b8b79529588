// Nim's stack growing, and its pattern appearing.
import { html } from "../../pages/web/dom.js";
import { player } from "../../lesson/web/player.js";

/** @typedef {import("./types.js").Trace} Trace */

/**
 * @param {string} text
 * @param {number} frames
 * @param {(frame: number) => [Node, string]} drawFrame The picture and its caption.
 */
function animation(text, frames, drawFrame) {
  const screen = html("div", { class: "fill screen" });
  const caption = html("p", { class: "status" });
  const controls = player(frames, (frame) => {
    const [picture, words] = drawFrame(frame);
    screen.replaceChildren(picture);
    caption.textContent = words;
  });
  return [html("p", {}, text), screen, caption, controls];
}

/** @param {import("../../lesson/web/types.js").Write} write */
function heapCell({ position, answer: wins }) {
  return html(
    "div",
    { class: `cell ${wins ? "won" : "lost"}` },
    html("small", {}, String(position)),
    html("strong", {}, wins ? "W" : "L"),
  );
}

/** @param {Trace} trace */
export function stackSlide({ nodes }) {
  const deepest = Math.max(...nodes.map(({ depth }) => depth));
  return animation(
    "The stack holds a frame for each call that has not returned. A memo saves time, not depth: no call returns until the smallest heap is reached.",
    nodes.findIndex(({ depth }) => depth === deepest) + 1,
    (frame) => {
      const stack = [];
      for (
        let at = /** @type {?number} */ (frame);
        at !== null;
        at = nodes[at].parent
      )
        stack.push(nodes[at]);
      const frames = stack.map(({ position }) =>
        html("div", { class: "frame" }, `wins(${position})`),
      );
      return [
        html(
          "div",
          { class: "stack", style: `--frames: ${deepest + 1}` },
          frames,
        ),
        `Frames on the stack: ${stack.length}.`,
      ];
    },
  );
}

/** @param {import("./types.js").Animations} animations */
export function patternSlide({ strip: { writes }, period, formula }) {
  const widest = 11;
  return animation(
    "Shorten the rows, and watch the losses.",
    widest - period + 1,
    (frame) => {
      const columns = widest - frame;
      return [
        html(
          "div",
          { class: "cells", style: `--columns: ${columns}` },
          writes.map(heapCell),
        ),
        columns === period ? formula : `${columns} heaps in a row.`,
      ];
    },
  );
}
