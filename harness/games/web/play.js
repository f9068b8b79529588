// A game against the strategy that the C++ worked out.
import { html } from "../../pages/web/dom.js";

/**
 * @typedef {object} Rules
 * @property {string} text
 * @property {number} start
 * @property {number[]} moves
 * @property {(position: number, move: number) => boolean} allows
 * @property {(position: number, move: number) => number} after
 * @property {(position: number) => boolean} isOver
 * @property {(position: number) => Node} board
 */

/** @param {number} count */
export const oneTo = (count) => Array.from({ length: count }, (_, i) => i + 1);

/** @param {number} number Its bit in a set. */
export const bitOf = (number) => 1 << (number - 1);

/**
 * @param {import("./types.js").Strategy} strategy
 * @returns {Rules}
 */
export function canIWinRules({ size, total }) {
  const sum = (/** @type {number} */ used) =>
    oneTo(size).reduce(
      (so, number) => so + (used & bitOf(number) ? number : 0),
      0,
    );
  return {
    text: `Take turns picking an unused number. Whoever brings the sum to ${total} or more wins.`,
    start: 0,
    moves: oneTo(size),
    allows: (used, pick) => !(used & bitOf(pick)),
    after: (used, pick) => used | bitOf(pick),
    isOver: (used) => sum(used) >= total,
    board: (used) =>
      html("div", { class: "score" }, `${sum(used)} of ${total}`),
  };
}

/**
 * @param {import("./types.js").Strategy} strategy
 * @returns {Rules}
 */
export function nimRules({ size, moves }) {
  return {
    text: `Take turns removing ${moves.slice(0, -1).join(", ")} or ${moves.at(-1)} stones. Whoever takes the last one wins.`,
    start: size,
    moves,
    allows: (stones, take) => take <= stones,
    after: (stones, take) => stones - take,
    isOver: (stones) => stones === 0,
    board: (stones) =>
      html(
        "div",
        {},
        html("div", { class: "score" }, `${stones} left`),
        html(
          "div",
          { class: "row centred" },
          oneTo(size).map((stone) =>
            html("span", { class: stone > stones ? "stone gone" : "stone" }),
          ),
        ),
      ),
  };
}

/**
 * @param {Rules} rules
 * @param {import("./types.js").Strategy} strategy
 */
export function playSlide(rules, strategy) {
  const table = html("div", { class: "fill table" });
  let position = rules.start;
  let status = "";
  let hinting = false;

  function opponentMoves() {
    const move =
      strategy.winning[position].at(-1) ??
      Number(rules.moves.find((any) => rules.allows(position, any)));
    position = rules.after(position, move);
    status += `The computer takes ${move}${rules.isOver(position) ? " and wins." : ". Your move."}`;
  }

  /** @param {number} move */
  function classMoves(move) {
    position = rules.after(position, move);
    status = `You take ${move}${rules.isOver(position) ? " and win!" : ". "}`;
    if (!rules.isOver(position)) opponentMoves();
    draw();
  }

  /** @param {boolean} classFirst */
  function restart(classFirst) {
    position = rules.start;
    status = classFirst ? "Your move." : "";
    if (!classFirst) opponentMoves();
    draw();
  }

  function toggleHint() {
    hinting = !hinting;
    draw();
  }

  function draw() {
    const over = rules.isOver(position);
    const good = hinting && !over ? strategy.winning[position] : [];
    const hint =
      good.length > 0
        ? `Winning: ${good.join(", ")}.`
        : "Nothing wins from here against perfect play.";
    table.replaceChildren(
      rules.board(position),
      html(
        "div",
        { class: "row centred" },
        rules.moves.map((move) =>
          html(
            "button",
            {
              class: good.includes(move) ? "move good" : "move",
              "data-key": move % 10,
              disabled: over || !rules.allows(position, move),
              click: () => classMoves(move),
            },
            String(move),
          ),
        ),
      ),
      html("p", { class: "status", role: "status" }, status),
      html("p", { class: "hint" }, hinting && !over && hint),
      html(
        "div",
        { class: "row centred" },
        html(
          "button",
          {
            "data-key": "h",
            "aria-pressed": String(hinting),
            click: toggleHint,
          },
          "Hint",
        ),
        html(
          "button",
          { "data-key": "n", click: () => restart(true) },
          "New game",
        ),
        html(
          "button",
          { click: () => restart(false) },
          "Let the computer start",
        ),
      ),
    );
  }

  restart(true);
  return [html("p", {}, rules.text), table];
}
