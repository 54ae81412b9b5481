const SMALLEST = { minor: 300, diameter: 12 };
const LARGEST = { minor: 150_000, diameter: 34 };

export const MAX_ORB_DIAMETER = LARGEST.diameter;

/**
 * In pixels, on a log scale, so that a coffee and the rent share a list. Minor units stand in for
 * worth: a cent, a penny and a yen are near enough for a picture.
 */
export function orbDiameter(minor: number): number {
  const clamped = Math.min(Math.max(Math.abs(minor), SMALLEST.minor), LARGEST.minor);
  const share = Math.log(clamped / SMALLEST.minor) / Math.log(LARGEST.minor / SMALLEST.minor);
  return Math.round(SMALLEST.diameter + share * (LARGEST.diameter - SMALLEST.diameter));
}
