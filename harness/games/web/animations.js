// Nim's stack growing, table filling and window sliding, and then its pattern.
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

/**
 * @param {import("../../lesson/web/types.js").Write} write
 * @param {string} state
 */
function heapCell({ position, answer: wins }, state) {
  return html(
    "div",
    { class: `cell ${wins ? "won" : "lost"} ${state}` },
    html("small", {}, String(position)),
    html("strong", {}, wins ? "W" : "L"),
  );
}

/** @param {Trace} trace */
export function stackSlide({ nodes }) {
  const deepest = Math.max(...nodes.map(({ depth }) => depth));
  return animation(
    "A memo saves time, not depth: no call returns until the smallest heap is reached.",
    nodes.length,
    (frame) => {
      const stack = [];
      for (
        let at = /** @type {?number} */ (frame);
        at !== null;
        at = nodes[at].parent
      )
        stack.push(nodes[at]);
      const frames = stack.map(({ position, hit }) =>
        html(
          "div",
          { class: hit ? "frame hit" : "frame" },
          `wins(${position})`,
        ),
      );
      return [
        html(
          "div",
          { class: "stack", style: `--frames: ${deepest + 1}` },
          frames,
        ),
        `Frames on the stack: ${stack.length}.${nodes[frame].hit ? " A memo hit." : ""}`,
      ];
    },
  );
}

/**
 * @param {Trace} trace
 * @param {boolean} keepsAll Whether old heaps stay, as in a table.
 */
export function fillSlide({ writes }, keepsAll) {
  const text = keepsAll
    ? "A heap is a win if one of the three before it is a loss. No recursion is needed."
    : "Only the last three are ever read, so each new heap can replace the oldest.";
  return animation(text, writes.length, (frame) => {
    const stateOf = (/** @type {number} */ age) => {
      if (age <= 0) return age < 0 ? "later" : "now";
      if (keepsAll) return age <= 3 ? "read" : "";
      return age < 3 ? "read" : "forgotten";
    };
    return [
      html(
        "div",
        { class: "cells", style: `--columns: ${writes.length}` },
        writes.map((write, i) => heapCell(write, stateOf(frame - i))),
      ),
      `Heap ${writes[frame].position} is a ${writes[frame].answer ? "win" : "loss"}. Heaps kept: ${keepsAll ? frame + 1 : Math.min(frame + 1, 3)}.`,
    ];
  });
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
          { class: "cells small", style: `--columns: ${columns}` },
          writes.map((write) => heapCell(write, "")),
        ),
        columns === period ? formula : `${columns} heaps in a row.`,
      ];
    },
  );
}
