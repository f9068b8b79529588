// The Mann-Whitney U-test, as Google Benchmark's compare script applies it.

const REPETITIONS = 10;

/**
 * Whether the first ten samples of head are slower than those of base, at a
 * two-sided 0.05: for ten against ten, when U is at most 23.
 * @param {number[]} base
 * @param {number[]} head
 */
export function uTestSaysSlower(base, head) {
  let headFaster = 0;
  for (const before of base.slice(0, REPETITIONS)) {
    for (const after of head.slice(0, REPETITIONS)) {
      headFaster += after < before ? 1 : after === before ? 0.5 : 0;
    }
  }
  return headFaster <= 23;
}
