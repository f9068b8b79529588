// The words that a part of the lesson is the first to use.
import { html } from "../../pages/web/dom.js";
import { point } from "./step.js";

const ALWAYS = /(?:)/;

/** @type {[word: string, usedIf: RegExp, meaning: string][]} */
const WORDS = [
  ["Variant", ALWAYS, "One way to solve the problem."],
  ["Bottleneck", ALWAYS, "What costs a variant the most time or memory."],
  ["Verdict", ALWAYS, "A judge's result for one run, such as accepted."],
  ["Memo hit", /memo/, "A call whose answer is in the memo already."],
  [
    "Hash map",
    /hash/,
    "It stores values by key. It hashes a key: turns it into a place to look.",
  ],
  [
    "Stack",
    /stack/,
    "The memory for calls that have not returned. If it overflows, the program crashes.",
  ],
  ["Allocate", /allocate/, "To ask for more memory while running."],
  ["Instruction", /instruction/, "One step of the processor."],
  ["Strip", /strip/, "Up to 64 columns of the table, side by side."],
  [
    "Exponential",
    /exponential/,
    "Each step in the input's size multiplies the time.",
  ],
  ["Closed form", /closed form/, "A formula with no loop and no recursion."],
];

/**
 * @param {import("./types.js").Variant[]} variants Of this part.
 * @param {import("./types.js").Variant[]} earlier Of the parts before.
 * @returns {import("./types.js").Slide[]}
 */
export function wordSlides(variants, earlier) {
  const uses = (
    /** @type {typeof variants} */ all,
    /** @type {RegExp} */ word,
  ) =>
    all.some(({ title, idea, bottleneck }) =>
      word.test(`${title} ${idea} ${bottleneck}`.toLowerCase()),
    );
  const words = WORDS.filter(
    ([, word]) => uses(variants, word) && !uses(earlier, word),
  );
  const draw = () => [
    html(
      "div",
      { class: "fill words" },
      words.map(([word, , meaning]) => point(word, meaning)),
    ),
  ];
  return words.length > 0 ? [{ id: "words", title: "New words", draw }] : [];
}
