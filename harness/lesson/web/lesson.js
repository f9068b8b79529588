// The order of the lesson.
import { chartBox } from "../../pages/web/charts.js";
import { html, pageData } from "../../pages/web/dom.js";
import { present } from "./deck.js";
import { codeSlide, questionSlide } from "./step.js";
import { treesSlide } from "./trees.js";

/** @typedef {import("./types.js").Slide} Slide */

/** @type {import("./types.js").Lesson} */
const lesson = pageData();

/**
 * @param {import("./types.js").Problem} problem
 * @returns {Slide}
 */
function statementSlide({ title, statement, example, recurrence }) {
  const draw = () => [
    html(
      "div",
      { class: "fill statement" },
      html("p", { class: "question" }, statement),
      html("p", { class: "point" }, html("strong", {}, "Example"), example),
      recurrence &&
        html(
          "p",
          { class: "point" },
          html("strong", {}, "Recurrence"),
          recurrence,
        ),
    ),
  ];
  return { id: "problem", title, draw };
}

/**
 * @param {import("./types.js").Problem} problem
 * @param {import("./types.js").Exhibits} exhibits
 * @returns {Slide[]}
 */
function problemSlides(problem, exhibits = {}) {
  const variants = problem.steps.flatMap((step) =>
    lesson.variants.filter(
      ({ game, name }) => game === problem.name && name === step.variant,
    ),
  );
  const trees = {
    id: "trees",
    title: "The same subproblem, again",
    draw: () => treesSlide(problem.trees, exhibits),
  };
  const steps = problem.steps.flatMap((step, i) => {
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
      ...(i === 0 && problem.trees.length > 0 ? [trees] : []),
      ...(exhibits.after?.[name] ?? []),
    ];
  });
  const ladder = () => [
    html(
      "p",
      {},
      `Time on ${problem.ladder.title}, on a log scale. Striped bars did not pass.`,
    ),
    html("div", { class: "fill" }, chartBox(problem.ladder)),
  ];
  return [
    exhibits.opening ?? statementSlide(problem),
    ...steps,
    { id: "ladder", title: "The whole ladder", draw: ladder },
  ].map((slide) => ({
    ...slide,
    id: `${problem.name}/${slide.id}`,
    part: problem.title,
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
      `${new Intl.ListFormat("en").format(lesson.problems.map(({ title }) => title))}, solved every way from naive recursion on.`,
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

/**
 * @param {Record<string, import("./types.js").Exhibits | undefined>} exhibits By problem.
 * @param {Slide[]} closing
 */
export function teach(exhibits, closing) {
  const parts = lesson.problems.map((problem) =>
    problemSlides(problem, exhibits[problem.name]),
  );
  present([
    { id: "start", title: document.title, draw: () => contents(parts) },
    ...parts.flat(),
    ...closing,
  ]);
}
