// Play, pause, step and scrub, for anything that can be drawn frame by frame.
import { html } from "../../pages/web/dom.js";

const FRAME_MILLISECONDS = 700;

export const prefersStillness = () =>
  matchMedia("(prefers-reduced-motion: reduce)").matches ||
  document.querySelector(".handout") !== null;

/**
 * It starts by itself, so that a clicker is enough, and stops when it leaves
 * the page.
 * @param {number} frames
 * @param {(frame: number) => void} show
 * @param {boolean} starts
 */
export function player(frames, show, starts = true) {
  let frame = 0;
  let playing = starts && !prefersStillness();
  const slider = html("input", {
    type: "range",
    min: 0,
    max: frames - 1,
    "aria-label": "Frame",
  });
  const toggle = html("button", { class: "toggle", "data-key": "p" });

  const go = (/** @type {number} */ wanted, play = false) => {
    frame = Math.max(0, Math.min(frames - 1, wanted));
    playing = play && frame < frames - 1;
    slider.value = String(frame);
    toggle.textContent = playing ? "Pause" : "Play";
    show(frame);
  };
  slider.addEventListener("input", () => go(Number(slider.value)));
  slider.addEventListener("pointerup", () => slider.blur());
  toggle.addEventListener("click", () =>
    go(frame === frames - 1 ? 0 : frame, !playing),
  );

  const controls = html(
    "div",
    { class: "row player" },
    toggle,
    html("button", { "data-key": ",", click: () => go(frame - 1) }, "Back"),
    html("button", { "data-key": ".", click: () => go(frame + 1) }, "Step"),
    slider,
  );
  const timer = setInterval(() => {
    if (!controls.isConnected) clearInterval(timer);
    else if (playing) go(frame + 1, true);
  }, FRAME_MILLISECONDS);
  go(document.querySelector(".handout") ? frames - 1 : 0, playing);
  return controls;
}
