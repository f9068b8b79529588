// The lesson, with the slides that only the games have.
import { teach } from "../../lesson/web/lesson.js";
import { html, pageData } from "../../pages/web/dom.js";
import { pictureRow } from "../../pages/web/pictures.js";
import { patternSlide, stackSlide } from "./animations.js";
import { keySlide } from "./key.js";
import { bitOf, canIWinRules, nimRules, oneTo, playSlide } from "./play.js";

/** @typedef {import("../../lesson/web/types.js").Exhibits} Exhibits */

/** @type {import("./types.js").Games} */
const { canIWin, nim, pictures } = pageData().exhibits;

/**
 * @param {string} id
 * @param {string} title
 * @param {() => Node[]} draw
 */
const slide = (id, title, draw) => ({ id, title, draw });

const memoTitle = "Memo (Win, Loss)";

/** @param {number} set */
const numbersIn = (set) => oneTo(9).filter((number) => set & bitOf(number));

/** @type {Exhibits | undefined} */
const canIWinExhibits = canIWin && {
  opening: {
    ...slide(
      "play",
      "Play Can I Win",
      playSlide(canIWinRules(canIWin.strategy), canIWin.strategy),
    ),
    live: true,
  },
  after: {
    string_key_memo: [
      slide("key", "One set, four ways", () => keySlide(canIWin.key)),
    ],
  },
  nodeText: ({ position }) => numbersIn(position).join() || "none",
  columnOf: (position) => numbersIn(position).length,
  nodeMeaning: "the numbers used so far",
  memoTitle,
  memoText: ({ position, answer }) =>
    `{${numbersIn(position)}} ${answer ? "W" : "L"}`,
};

/** @type {Exhibits | undefined} */
const nimExhibits = nim && {
  opening: {
    ...slide(
      "play",
      "Play Nim",
      playSlide(nimRules(nim.strategy), nim.strategy),
    ),
    live: true,
  },
  after: {
    hash_memo: [
      slide("stack", "The stack grows", () => stackSlide(nim.animations.stack)),
    ],
    rolling_window: [
      slide("pattern", "The pattern appears", () =>
        patternSlide(nim.animations),
      ),
    ],
  },
  memoTitle,
  memoText: ({ position, answer }) => `${position} ${answer ? "W" : "L"}`,
};

teach(
  { can_i_win: canIWinExhibits, nim: nimExhibits },
  pictures
    ? [
        slide("close", "One formula, and one open question", () => [
          html("p", {}, "Orange marks a start that the first player loses."),
          pictureRow(pictures),
        ]),
      ]
    : [],
);
