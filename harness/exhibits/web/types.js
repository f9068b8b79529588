// The data that exhibits.cpp puts in the page.

/** @typedef {import("../../lesson/web/types.js").Trace} Trace */

/**
 * @typedef {object} Strategy
 * @property {number} size n, or the stones.
 * @property {number} total Of Can I Win.
 * @property {number[]} moves Of Nim.
 * @property {number[][]} winning The winning moves of each position.
 */

/** @typedef {{n: number, flags: string, string: string, bits: string, integer: string, measured: string}} KeyCosts */
/** @typedef {{stack: Trace,  strip: Trace, period: number, formula: string}} Animations */

/**
 * @typedef {object} Games
 * @property {{strategy: Strategy, key: KeyCosts}} [canIWin]
 * @property {{strategy: Strategy, animations: Animations}} [nim]
 * @property {import("../../pages/web/pictures.js").Picture[]} [pictures]
 */

export {};
