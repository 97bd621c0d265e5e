/** Draws a number from `low` up to `high`. */
export type Roll = (low: number, high: number) => number;

/** A seeded generator, so that every build scatters things alike. */
export function dice(seed: number): Roll {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    const stirred = Math.imul(state ^ (state >>> 15), 0x85ebca6b) >>> 0;
    return low + (stirred / 2 ** 32) * (high - low);
  };
}
