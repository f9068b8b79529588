// The order of the lesson.
import { chartBox } from "../../pages/web/charts.js";
import { html, pageData } from "../../pages/web/dom.js";
import { pictureRow } from "../../pages/web/pictures.js";
import { present } from "./deck.js";
import { keySlide } from "./key.js";
import { playSlide } from "./play.js";
import { fillSlide, patternSlide, stackSlide } from "./animations.js";
import { codeSlide, questionSlide } from "./step.js";
import { treesSlide } from "./trees.js";

/** @typedef {import("./types.js").Slide} Slide */

/** @type {import("./types.js").Lesson} */
const lesson = pageData();

/**
 * What is shown after a variant's own slides, where it explains the next step.
 * @param {import("./types.js").Game} game
 * @returns {Record<string, Slide[]>}
 */
function interludes(game) {
  const { animations } = lesson;
  const trees = {
    id: "trees",
    title: "The same position, again",
    draw: () => treesSlide(game),
  };
  if (game.name !== "nim") {
    return {
      naive_recursion: [trees],
      string_key_memo: [
        {
          id: "key",
          title: "One set, four ways",
          draw: () => keySlide(lesson.key),
        },
      ],
    };
  }
  return {
    naive_recursion: [trees],
    hash_memo: [
      {
        id: "stack",
        title: "The stack grows",
        draw: () => stackSlide(animations.stack),
      },
    ],
    iterative_dp: [
      {
        id: "table",
        title: "The table fills",
        draw: () => fillSlide(animations.table, true),
      },
    ],
    rolling_window: [
      {
        id: "window",
        title: "The window slides",
        draw: () => fillSlide(animations.window, false),
      },
      {
        id: "pattern",
        title: "The pattern appears",
        draw: () => patternSlide(animations),
      },
    ],
  };
}

/**
 * @param {import("./types.js").Game} game
 * @returns {Slide[]}
 */
function gameSlides(game) {
  const variants = lesson.variants.filter(
    (variant) => variant.game === game.name,
  );
  const steps = game.steps.flatMap((step, i) => {
    const { name, title } = variants[i];
    return [
      { id: name, title, draw: () => codeSlide(variants[i], variants[i - 1]) },
      {
        id: `${name}/guess`,
        title: `${title}: your guess`,
        draw: () => questionSlide(step, false),
      },
      {
        id: `${name}/result`,
        title: `${title}: measured`,
        draw: () => questionSlide(step, true),
      },
      ...(interludes(game)[name] ?? []),
    ];
  });
  const ladder = () => [
    html(
      "p",
      {},
      `Time on ${game.ladder.title}, on a log scale. Striped bars did not pass.`,
    ),
    html("div", { class: "fill" }, chartBox(game.ladder)),
  ];
  return [
    { id: "play", title: `Play ${game.title}`, draw: () => playSlide(game) },
    ...steps,
    { id: "ladder", title: "The whole ladder", draw: ladder },
  ].map((slide) => ({
    ...slide,
    id: `${game.name}/${slide.id}`,
    part: game.title,
  }));
}

/** @param {Slide[][]} parts */
function contents(parts) {
  const list = (/** @type {Slide[]} */ slides) =>
    html(
      "div",
      {},
      html("h2", {}, slides[0].part),
      html(
        "div",
        { class: "links" },
        slides
          .filter(({ id }) => id.split("/").length === 2)
          .map(({ id, title }) => html("a", { href: `#${id}` }, title)),
      ),
    );
  return [
    html(
      "p",
      {},
      "Two small games, solved every way from naive recursion to a formula.",
    ),
    html("div", { class: "fill contents" }, parts.map(list)),
    html(
      "p",
      { class: "faint aside" },
      "Arrow keys or a clicker turn the page. P plays, comma and period step, H hints, digits choose, S shows the source. " +
        `Times are medians of three or five runs on ${lesson.machine}.`,
    ),
  ];
}

const parts = lesson.games.map(gameSlides);
present([
  { id: "start", title: document.title, draw: () => contents(parts) },
  ...parts.flat(),
  {
    id: "close",
    title: "One formula, and one open question",
    draw: () => [
      html("p", {}, "Orange marks a start that the first player loses."),
      pictureRow(lesson.pictures),
    ],
  },
]);
