// The naive and the memoized call trees, growing side by side.
import { colourVariable, html, svg } from "../../pages/web/dom.js";
import { player } from "./player.js";

/** @typedef {import("./types.js").Trace} Trace */
/** @typedef {import("./types.js").Call} Call */
/** @typedef {Required<Pick<import("./types.js").Exhibits, "nodeText" | "memoText">>} Wording */

const TREE = { width: 600, height: 290, radius: 15 };

// Light enough for dark digits, in either colour scheme.
const TINTS = [3, 1, 2, 5, 6, 0, 8];

/**
 * The positions on the way to each call, which name it in both trees.
 * @param {Call[]} calls
 */
function pathsOf(calls) {
  /** @type {string[]} */
  const paths = [];
  for (const { parent, position } of calls)
    paths.push(`${parent === null ? "" : paths[parent]}/${position}`);
  return paths;
}

/**
 * Leaves stand in a row, and a parent above the middle of its own.
 * @param {Call[]} calls
 */
function layOut(calls) {
  const leavesBefore = [0];
  calls.forEach((call, i) =>
    leavesBefore.push(leavesBefore[i] + Number(call.calls === 1)),
  );
  const column = TREE.width / leavesBefore[calls.length];
  const row =
    (TREE.height - 2 * TREE.radius - 8) /
    Math.max(...calls.map(({ depth }) => depth));
  return calls.map((call, i) => ({
    x: (column * (leavesBefore[i] + leavesBefore[i + call.calls])) / 2,
    y: TREE.radius + 4 + row * call.depth,
    radius: Math.min(TREE.radius, column / 2 - 1),
  }));
}

/** @type {Wording} */
const PLAIN_WORDING = {
  nodeText: ({ position }) => [position].flat().join(""),
  memoText: (call) => `${call.label}: ${call.answer_text}`,
};

/**
 * @param {string} title
 * @param {Trace} trace
 * @param {number[]} frames When each call is made.
 * @param {Map<string, string>} tints Of the positions that repeat.
 * @param {ReturnType<typeof layOut>} naivePlaces A call has one place in both.
 * @param {Wording} wording
 */
function treePanel(title, trace, frames, tints, naivePlaces, wording) {
  const places = frames.map((frame) => naivePlaces[frame]);
  const edges = svg("g");
  /** @type {(string | undefined)[]} */
  const fills = [];
  const drawn = trace.nodes.map((call, i) => {
    const { x, y, radius } = places[i];
    const above = places[call.parent ?? 0];
    fills.push(tints.get(call.label) ?? fills[call.parent ?? 0]);
    const shape = call.hit
      ? svg("rect", {
          x: x - radius,
          y: y - radius,
          width: 2 * radius,
          height: 2 * radius,
        })
      : svg("circle", { cx: x, cy: y, r: radius });
    return [
      edges.appendChild(
        svg("line", { x1: above.x, y1: above.y, x2: x, y2: y }),
      ),
      svg(
        "g",
        {
          class: fills[i] ? "node tinted" : "node",
          style: `--tint: ${fills[i] ?? "var(--panel)"}`,
        },
        svg("title", {}, call.label),
        shape,
        svg(
          "text",
          { x, y },
          wording.nodeText(call, trace.nodes[call.parent ?? -1]),
        ),
      ),
    ];
  });
  const counters = html("span", { class: "counters" });
  const element = html(
    "figure",
    {},
    html("figcaption", { class: "row" }, html("strong", {}, title), counters),
    svg(
      "svg",
      { class: "tree", viewBox: `0 0 ${TREE.width} ${TREE.height}` },
      edges,
      drawn.map(([, node]) => node),
    ),
  );

  /** @param {number} frame */
  function show(frame) {
    drawn.forEach((parts, i) => {
      for (const part of parts) {
        part.classList.toggle("later", frames[i] > frame);
        part.classList.toggle("now", frames[i] === frame);
      }
    });
    const made = trace.nodes.filter((_, i) => frames[i] <= frame);
    const hits = made.filter(({ hit }) => hit).length;
    counters.textContent = `calls: ${made.length}${trace.writes.length > 0 ? `, memo hits ■: ${hits}` : ""}`;
  }
  return { element, show };
}

/**
 * @param {import("./types.js").TreePair} pair
 * @param {Wording} wording
 */
function treePair({ naive, memo }, wording) {
  const repeats = new Set(
    memo.nodes.filter(({ hit }) => hit).map(({ label }) => label),
  );
  const tints = new Map(
    [...repeats].map((label, i) => [
      label,
      `var(${colourVariable(TINTS[i % TINTS.length])})`,
    ]),
  );
  // The memo makes a subset of the naive calls, so the naive tree keeps time.
  const naivePaths = pathsOf(naive.nodes);
  const memoFrames = pathsOf(memo.nodes).map((path) =>
    naivePaths.indexOf(path),
  );
  const places = layOut(naive.nodes);
  const panels = [
    treePanel(
      "Naive",
      naive,
      naive.nodes.map((_, i) => i),
      tints,
      places,
      wording,
    ),
    treePanel("Memoized", memo, memoFrames, tints, places, wording),
  ];
  const stored = memo.nodes
    .flatMap((call, i) =>
      call.stored
        ? [
            {
              call,
              frame: memoFrames[i] + naive.nodes[memoFrames[i]].calls - 1,
            },
          ]
        : [],
    )
    .sort(
      (one, other) =>
        one.frame - other.frame || other.call.depth - one.call.depth,
    );
  const caption = html("p", { class: "caption" });
  const chips = html("div", { class: "chips" });

  const controls = player(naive.nodes.length, (frame) => {
    for (const panel of panels) panel.show(frame);
    const twin = memo.nodes[memoFrames.indexOf(frame)];
    const remark = !twin
      ? "the memoized side skips this call"
      : twin.hit
        ? "seen before, so the memo answers"
        : "both sides make this call";
    caption.textContent = `${naive.nodes[frame].label}: ${remark}.`;
    chips.replaceChildren(
      html("strong", {}, "Memo"),
      ...stored
        .filter((entry) => entry.frame <= frame)
        .map(({ call }) =>
          html(
            "span",
            {
              class: tints.has(call.label) ? "chip tinted" : "chip",
              style: `--tint: ${tints.get(call.label) ?? "var(--panel)"}`,
            },
            wording.memoText(call),
          ),
        ),
    );
  });
  return [
    html(
      "div",
      { class: "fill trees" },
      panels.map(({ element }) => element),
    ),
    caption,
    chips,
    controls,
  ];
}

/**
 * @param {import("./types.js").TreePair[]} trees
 * @param {Partial<Wording>} wording
 */
export function treesSlide(trees, wording) {
  const stage = html("div", { class: "fill column" });
  /** @returns {void} */
  const choose = (/** @type {number} */ chosen) =>
    stage.replaceChildren(
      html(
        "div",
        { class: "row inputs" },
        trees.map(({ label }, i) =>
          html(
            "button",
            {
              "data-key": i + 1,
              "aria-pressed": String(i === chosen),
              click: () => choose(i),
            },
            label,
          ),
        ),
      ),
      ...treePair(trees[chosen], { ...PLAIN_WORDING, ...wording }),
    );
  choose(0);
  return [stage];
}
