// The data that lesson.cpp puts in the page.

/** @typedef {import("../../pages/web/code.js").Variant} Variant */

/** @typedef {import("../../pages/web/tree.js").Call} Call */
/** @typedef {{position: any, answer: any}} Write */
/** @typedef {{nodes: Call[], writes: Write[]}} Trace */
/** @typedef {{label: string, naive: Trace, memo: Trace}} TreePair */

/**
 * @typedef {object} Step
 * @property {string} variant
 * @property {{text: string, choices: string[], answer: number}} question
 * @property {{input: string, verdict: string, time: string, memory: string, remark: string}[]} results
 */

/**
 * @typedef {object} Problem
 * @property {string} name
 * @property {string} title
 * @property {string} statement
 * @property {string} example
 * @property {string} recurrence
 * @property {Step[]} steps
 * @property {TreePair[]} trees
 * @property {import("../../pages/web/charts.js").BarSpec} ladder
 */

/**
 * @typedef {object} Lesson
 * @property {Problem[]} problems
 * @property {Variant[]} variants
 * @property {string} machine
 */

/**
 * @typedef {object} Slide
 * @property {string} id Its link.
 * @property {string} title
 * @property {() => Node[]} draw
 * @property {string} [part] The problem that it belongs to.
 */

/**
 * What a problem shows beyond what every problem does.
 * @typedef {object} Exhibits
 * @property {Slide} [opening] In place of its statement.
 * @property {Record<string, Slide[]>} [after] By the variant that they follow.
 * @property {(call: Call) => string} [nodeText]
 * @property {string} [nodeMeaning] What that text says.
 * @property {(call: Call) => string} [memoText]
 */

export {};
