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

const REPLY_MILLISECONDS = 900;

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
 * The game is made once, so it goes on after a visit to another slide.
 * @param {Rules} rules
 * @param {import("./types.js").Strategy} strategy
 */
export function playSlide(rules, strategy) {
  let position = rules.start;
  /** @type {{byClass: boolean, move: number}[]} */
  let played = [];
  let hinting = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let reply; // While the computer is about to move.

  /**
   * @param {boolean} byClass
   * @param {number} move
   */
  function play(byClass, move) {
    position = rules.after(position, move);
    played.push({ byClass, move });
    reply =
      byClass && !rules.isOver(position)
        ? setTimeout(computerMoves, REPLY_MILLISECONDS)
        : undefined;
    draw();
  }

  function computerMoves() {
    play(
      false,
      strategy.winning[position].at(-1) ??
        Number(rules.moves.find((any) => rules.allows(position, any))),
    );
  }

  /** @param {boolean} classFirst */
  function restart(classFirst) {
    clearTimeout(reply);
    [position, played, reply] = [rules.start, [], undefined];
    if (classFirst) draw();
    else computerMoves();
  }

  function toggleHint() {
    hinting = !hinting;
    draw();
  }

  function statusText() {
    const last = played.at(-1);
    if (!last) return "Your move.";
    const [who, wins] = last.byClass
      ? ["You take", "win!"]
      : ["The computer takes", "wins."];
    if (rules.isOver(position)) return `${who} ${last.move} and ${wins}`;
    return `${who} ${last.move}. ${last.byClass ? "The computer is next." : "Your move."}`;
  }

  const board = html("div");
  const moves = rules.moves.map((move) =>
    html(
      "button",
      {
        class: "move",
        "data-key": move,
        click: () => reply || play(true, move),
      },
      String(move),
    ),
  );
  const status = html("p", { class: "status", role: "status" });
  const record = html("p", { class: "record faint" });
  const hint = html("p", { class: "hint" });
  const hintButton = html(
    "button",
    { "data-key": "h", click: toggleHint },
    "Hint",
  );
  const newGame = html(
    "button",
    { "data-key": "n", click: () => restart(true) },
    "New game",
  );
  const table = html(
    "div",
    { class: "fill table" },
    board,
    html("div", { class: "row centred" }, moves),
    status,
    record,
    hint,
    html(
      "div",
      { class: "row centred" },
      hintButton,
      newGame,
      html("button", { click: () => restart(false) }, "Let the computer start"),
    ),
  );

  function draw() {
    const over = rules.isOver(position);
    const shows = hinting && !over && !reply;
    const good = shows ? strategy.winning[position] : [];
    const focused = moves.find((button) => button === document.activeElement);
    board.replaceChildren(rules.board(position));
    table.setAttribute("aria-busy", String(Boolean(reply)));
    rules.moves.forEach((move, i) => {
      moves[i].disabled = over || !rules.allows(position, move);
      moves[i].classList.toggle("good", good.includes(move));
    });
    // A disabled button would swallow the keys.
    if (focused?.disabled) focused.blur();
    status.textContent = statusText();
    record.textContent = played
      .map(({ byClass, move }) => `${byClass ? "you" : "computer"} ${move}`)
      .join(", ");
    hint.textContent = !shows
      ? ""
      : good.length > 0
        ? `Winning: ${good.join(", ")}.`
        : "Nothing wins from here against perfect play.";
    hint.classList.toggle("hopeless", good.length === 0);
    hintButton.setAttribute("aria-pressed", String(hinting));
  }

  draw();
  const parts = [
    html("p", {}, `${rules.text} Click a number, or type it.`),
    table,
  ];
  return () => parts;
}
