// The data that lesson.cpp puts in the page.

/** @typedef {import("../../pages/web/code.js").Variant} Variant */

/**
 * @typedef {object} Strategy
 * @property {number} size n, or the stones.
 * @property {number} total
 * @property {number[][]} winning The winning moves of each position.
 */

/** @typedef {{position: number, label: string, parent: ?number, depth: number, hit: boolean, stored: boolean, wins: boolean, calls: number}} Call */
/** @typedef {{position: number, wins: boolean}} Write */
/** @typedef {{game: string, nodes: Call[], writes: Write[]}} Trace */
/** @typedef {{label: string, naive: Trace, memo: Trace}} TreePair */

/**
 * @typedef {object} Step
 * @property {string} variant
 * @property {{text: string, choices: string[], answer: number}} question
 * @property {{input: string, verdict: string, time: string, memory: string, remark: string}[]} results
 */

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {Strategy} strategy
 * @property {Step[]} steps
 * @property {TreePair[]} trees
 * @property {import("../../pages/web/charts.js").BarSpec} ladder
 */

/** @typedef {{n: number, flags: string, string: string, bits: string, integer: string, measured: string}} KeyCosts */
/** @typedef {{stack: Trace, table: Trace, window: Trace, strip: Trace, period: number, formula: string}} Animations */

/**
 * @typedef {object} Lesson
 * @property {Game[]} games
 * @property {Variant[]} variants
 * @property {import("../../pages/web/pictures.js").Picture[]} pictures
 * @property {KeyCosts} key
 * @property {Animations} animations
 * @property {string} machine
 */

/**
 * @typedef {object} Slide
 * @property {string} id Its link.
 * @property {string} title
 * @property {() => Node[]} draw
 * @property {string} [part] The game that it belongs to.
 */

export {};
