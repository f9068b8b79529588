// A table filling cell by cell, the window sliding over it, and the solution read back.
import { html, svg } from "../../pages/web/dom.js";
import { player } from "./player.js";

/** @typedef {import("./types.js").Table} Table */
/** @typedef {Pick<import("./types.js").Exhibits, "columnOf" | "nodeText">} Layout */
/** @typedef {{x: number, y: number}} Spot */
/**
 * @typedef {object} Frame
 * @property {number} filled How many cells have a value.
 * @property {number} now
 * @property {[number, number][]} arrows From a cell to a cell.
 * @property {string} caption
 * @property {string} [answer] If it is a question.
 * @property {number[]} [kept] If some are forgotten.
 */

const MOST_CHOICES = 14; // More buttons don't fit beside the player.
const CELL = { width: 84, height: 62, stepX: 112, stepY: 92 };

/**
 * A pair is a row and a column. Other cells stand in a row, or in the given columns.
 * @param {Table} table
 * @param {Layout} layout
 * @returns {Spot[]}
 */
function spotsOf({ cells }, { columnOf }) {
  const order = [...new Set(cells.map(({ position }) => position))].sort(
    (one, other) => one - other,
  );
  const least = (/** @type {number} */ axis) =>
    Math.min(0, ...cells.map(({ position }) => position[axis]));
  /** @type {number[]} */
  const heights = [];
  return cells.map(({ position }) => {
    const column = columnOf?.(position) ?? order.indexOf(position);
    heights[column] = columnOf ? (heights[column] ?? -1) + 1 : 0;
    const [y, x] =
      Array.isArray(position) && position.length === 2
        ? [position[0] - least(0), position[1] - least(1)]
        : [heights[column], column];
    return { x: x * CELL.stepX * (columnOf ? 2 : 1), y: y * CELL.stepY };
  });
}

/**
 * In a table of one row, an arrow arches over the cells between.
 * @param {Spot} from
 * @param {Spot} to
 * @param {boolean} arches
 */
function arrowPath(from, to, arches) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  if (arches) {
    const top = -CELL.height / 2;
    const rise = Math.min(Math.abs(dx) / 2.5, 190);
    return `M${from.x} ${top}q${dx / 2} ${-rise} ${dx - Math.sign(dx) * (36 - rise / 4)} -2`;
  }
  // The share of the way that lies within each of the two cells.
  const inside = Math.min(
    CELL.width / 2 / Math.abs(dx),
    CELL.height / 2 / Math.abs(dy),
  );
  return `M${from.x + dx * inside} ${from.y + dy * inside}L${to.x - dx * inside} ${to.y - dy * inside}`;
}

/**
 * If the input is two words, their letters head the rows and the columns.
 * @param {Table} table
 */
function headingsOf({ input, cells, hasMarks }) {
  if (
    !hasMarks ||
    !Array.isArray(cells[0].position) ||
    !input.every((word) => typeof word === "string")
  )
    return [];
  return input.slice(0, 2).flatMap((word, axis) =>
    [...word].map((letter, i) =>
      svg(
        "text",
        {
          class: "heading",
          ...(axis === 0
            ? { x: -66, y: (i + 1) * CELL.stepY }
            : { x: (i + 1) * CELL.stepX, y: -52 }),
        },
        letter,
      ),
    ),
  );
}

/**
 * @param {Table} table
 * @param {Layout} layout
 * @param {Frame} frame
 */
function drawTable(table, layout, { filled, now, arrows, kept }) {
  const spots = spotsOf(table, layout);
  const [right, bottom] = [
    Math.max(...spots.map(({ x }) => x)),
    Math.max(...spots.map(({ y }) => y)),
  ];
  const shareSpot = (/** @type {number} */ i, /** @type {number} */ j) =>
    spots[i].x === spots[j].x && spots[i].y === spots[j].y;
  const cells = table.cells.map((cell, i) => {
    // Of the cells that are written to one position, only the latest shows.
    const rivals = [...spots.keys()].filter((j) => shareSpot(i, j));
    if (
      i !== (rivals.filter((j) => j < filled || j === now).pop() ?? rivals[0])
    )
      return false;
    const states = {
      base: i < table.bases,
      now: i === now,
      read: arrows.flat().includes(i),
      forgotten: i < filled && kept?.includes(i) === false,
    };
    const classes = Object.entries(states).flatMap(([name, holds]) =>
      holds ? [name] : [],
    );
    const text = i < filled ? cell.text : i === now ? "?" : "";
    return svg(
      "g",
      {
        class: ["entry", ...classes].join(" "),
        transform: `translate(${spots[i].x} ${spots[i].y})`,
      },
      svg("title", {}, cell.label),
      svg("rect", {
        x: -CELL.width / 2,
        y: -CELL.height / 2,
        width: CELL.width,
        height: CELL.height,
        rx: 6,
      }),
      svg(
        "text",
        { class: "name", y: -17 },
        layout.nodeText?.(cell) ?? String(cell.position),
      ),
      svg(
        "text",
        { class: "value", y: 11, style: `--letters: ${text.length || 1}` },
        text,
      ),
    );
  });
  const top = bottom === 0 ? -140 : -76;
  const width = right + 136;
  return svg(
    "svg",
    {
      class: "grid",
      viewBox: `-86 ${top} ${width} ${bottom + 38 - top}`,
      style: `--width: ${width}`,
    },
    svg(
      "marker",
      {
        id: "head",
        orient: "auto",
        refX: 3,
        refY: 2,
        markerWidth: 4,
        markerHeight: 4,
      },
      svg("path", { d: "M0 0L4 2L0 4z" }),
    ),
    headingsOf(table),
    cells,
    arrows
      .filter(([from, to]) => !shareSpot(from, to))
      .map(([from, to]) =>
        svg("path", {
          class: "arrow",
          d: arrowPath(spots[from], spots[to], bottom === 0),
        }),
      ),
  );
}

/**
 * @param {Table} table
 * @param {number} now
 * @returns {Frame}
 */
function writing({ cells }, now) {
  const { label, text, reads, moves, costs } = cells[now];
  const from = reads
    .map((read, i) =>
      costs.length > 0
        ? `${cells[read].text} + ${costs[i]} (${moves[i] ?? cells[read].label})`
        : `${cells[read].label} (${cells[read].text})`,
    )
    .join(", ");
  const how = costs.length > 1 ? "the least of" : "from";
  return {
    filled: now + 1,
    now,
    arrows: reads.map((read) => [read, now]),
    caption: `${label}: ${text}${from && `, ${how} ${from}`}.`,
  };
}

/**
 * @param {Table} table
 * @param {number} steps How far back along the path.
 */
function solutionSoFar({ cells, path }, steps) {
  const named = path.slice(0, steps).map((at, i) => {
    const { reads, moves } = cells[at];
    return moves[reads.indexOf(path[i + 1])] ?? cells[at].label;
  });
  const { label, text, reads } = cells[path[steps]];
  const end =
    reads.length === 0
      ? ` That leaves a base case (${label}), whose answer is ${text}.`
      : "";
  return `Reading the solution back: ${named.join(", ")}.${end}`;
}

/** @param {Table} table */
const written = ({ cells, bases }) => [...cells.keys()].slice(bases);

/**
 * @param {Table} table
 * @param {boolean} asks Whether the class is asked for each cell first.
 * @returns {Frame[]}
 */
function fillingFrames(table, asks) {
  const { cells, bases, path } = table;
  const filling = written(table).flatMap((now) => {
    const frame = writing(table, now);
    const question = {
      ...frame,
      filled: now,
      caption: `${cells[now].label}: what goes in this cell? Choose, or press Step.`,
      answer: cells[now].text,
    };
    return asks ? [question, frame] : [frame];
  });
  const readingBack = path.slice(1).map((now, i) => ({
    filled: cells.length,
    now,
    arrows: path
      .slice(1, i + 2)
      .map((to, step) => /** @type {[number, number]} */ ([path[step], to])),
    caption: solutionSoFar(table, i + 1),
  }));
  return [
    {
      filled: bases,
      now: -1,
      arrows: [],
      caption: table.hasMarks
        ? "The base cases are known from the start."
        : bases > 0
          ? "The dashed cells are read with the values that they start with."
          : "Nothing is worked out yet.",
    },
    ...filling,
    ...readingBack,
  ];
}

/**
 * @param {Table} table
 * @returns {Frame[]}
 */
function slidingFrames(table) {
  return written(table).map((now) => {
    const needed = table.cells.slice(now).flatMap(({ reads }) => reads);
    const kept = [...new Set([...needed, now])].filter((cell) => cell <= now);
    const frame = writing(table, now);
    return {
      ...frame,
      kept,
      caption: `${frame.caption} Cells needed: ${kept.length} of ${now + 1}.`,
    };
  });
}

/**
 * @param {Table} table
 * @param {Layout} layout
 * @param {Frame[]} frames
 */
function tableAnimation(table, layout, frames) {
  const screen = html("div", { class: "fill scrolls" });
  const caption = html("p", { class: "caption", role: "status" });
  let shown = frames[0];
  const show = (/** @type {number} */ i) => {
    shown = frames[i];
    screen.replaceChildren(drawTable(table, layout, frames[i]));
    caption.textContent = frames[i].caption;
    // A phone shows only a part of the table.
    const now = screen.querySelector(".now")?.getBoundingClientRect();
    if (now) screen.scrollLeft += now.right - 0.9 * screen.clientWidth;
  };
  const answers = [...new Set(frames.flatMap(({ answer }) => answer ?? []))];
  const controls = player(frames.length, show, answers.length === 0);
  /** @param {string} guess */
  function choose(guess) {
    const { answer } = shown;
    /** @type {HTMLElement} */ (
      controls.querySelector('[data-key="."]')
    ).click();
    if (answer)
      caption.prepend(guess === answer ? "Right. " : `Not ${guess}. `);
  }
  controls.append(
    ...(answers.length > MOST_CHOICES ? [] : answers)
      .sort(new Intl.Collator("en", { numeric: true }).compare)
      .map((text) =>
        html("button", { "data-key": text, click: () => choose(text) }, text),
      ),
  );
  return [screen, caption, controls];
}

/**
 * @param {Table} table
 * @param {Layout} layout
 */
export function tableSlide(table, layout) {
  const stage = html("div", { class: "fill column" });
  let asks = false;
  const ask = html(
    "button",
    { "data-key": "a", "aria-pressed": "false" },
    "Ask before each cell",
  );
  const draw = () =>
    stage.replaceChildren(
      ...tableAnimation(table, layout, fillingFrames(table, asks)),
    );
  ask.addEventListener("click", () => {
    asks = !asks;
    ask.setAttribute("aria-pressed", String(asks));
    draw();
  });
  draw();
  const text = table.isMemo
    ? `The subproblems of ${table.label}, in the order that the recursion finishes them. Arrows come from those that it calls.`
    : `The table for ${table.label}. ${table.rule} Arrows come from the cells that are read.`;
  return [
    html("div", { class: "row" }, html("p", { class: "fill" }, text), ask),
    stage,
  ];
}

/**
 * @param {Table} table
 * @param {Layout} layout
 */
export function windowSlide(table, layout) {
  return [
    html(
      "p",
      {},
      "A cell can be forgotten once no later cell reads it. The cells that are left are the window.",
    ),
    ...tableAnimation(table, layout, slidingFrames(table)),
  ];
}
