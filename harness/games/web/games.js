// The lesson, with the slides that only the games have.
import { teach } from "../../lesson/web/lesson.js";
import { html, pageData } from "../../pages/web/dom.js";
import { pictureRow } from "../../pages/web/pictures.js";
import { fillSlide, patternSlide, stackSlide } from "./animations.js";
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

/** @type {Exhibits | undefined} */
const canIWinExhibits = canIWin && {
  opening: slide("play", "Play Can I Win", () =>
    playSlide(canIWinRules(canIWin.strategy), canIWin.strategy),
  ),
  after: {
    string_key_memo: [
      slide("key", "One set, four ways", () => keySlide(canIWin.key)),
    ],
  },
  nodeText: ({ position }) =>
    oneTo(9)
      .filter((number) => position & bitOf(number))
      .join() || "none",
  nodeMeaning: "the numbers used so far",
  memoText: ({ position, answer }) =>
    `{${oneTo(9).filter((number) => position & bitOf(number))}} ${answer ? "W" : "L"}`,
};

/** @type {Exhibits | undefined} */
const nimExhibits = nim && {
  opening: slide("play", "Play Nim", () =>
    playSlide(nimRules(nim.strategy), nim.strategy),
  ),
  after: {
    hash_memo: [
      slide("stack", "The stack grows", () => stackSlide(nim.animations.stack)),
    ],
    iterative_dp: [
      slide("table", "The table fills", () =>
        fillSlide(nim.animations.table, true),
      ),
    ],
    rolling_window: [
      slide("window", "The window slides", () =>
        fillSlide(nim.animations.window, false),
      ),
      slide("pattern", "The pattern appears", () =>
        patternSlide(nim.animations),
      ),
    ],
  },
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
