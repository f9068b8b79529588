// The race that was run when the page was made, replayed at its own speed.
import { html } from "../../pages/web/dom.js";
import { prefersStillness } from "./player.js";

/**
 * @param {import("./types.js").Recording} recording
 * @param {string} machine
 */
export function replaySlide({ input, limit, lanes }, machine) {
  const end = Math.max(1.1 * limit, ...lanes.map(({ seconds }) => seconds));
  const board = html("div", {
    class: "fill lanes",
    style: `--limit: ${(100 * limit) / end}%`,
  });

  /** @param {number} clock In seconds. */
  function show(clock) {
    board.replaceChildren(
      ...lanes.flatMap(({ name, seconds, time, verdict }) => {
        const isOver = clock >= seconds;
        return [
          html("span", {}, name),
          html(
            "div",
            { class: "track" },
            html("div", {
              style: `width: ${(100 * Math.min(clock, seconds)) / end}%`,
            }),
          ),
          html(
            "span",
            { class: verdict === "AC" ? "verdict passed" : "verdict" },
            isOver && verdict,
          ),
          html("span", {}, isOver ? time : `${clock.toFixed(2)} s`),
        ];
      }),
    );
  }

  let start = 0;
  function tick() {
    const clock = (performance.now() - start) / 1000;
    show(clock);
    if (clock < end && board.isConnected) requestAnimationFrame(tick);
  }
  function replay() {
    start = performance.now();
    requestAnimationFrame(tick);
  }

  show(end);
  if (!prefersStillness()) replay();
  return [
    html(
      "p",
      {},
      html("strong", {}, "A recording, in real time. "),
      `Each variant runs on ${input}. The dashed line is the limit of ${limit}\u00a0s.`,
    ),
    board,
    html(
      "div",
      { class: "row" },
      html("button", { "data-key": "p", click: replay }, "Replay"),
      html(
        "p",
        { class: "faint aside" },
        `They ran one after another on ${machine}. Nothing is running now.`,
      ),
    ),
  ];
}
