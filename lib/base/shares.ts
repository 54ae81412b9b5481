/** Splits `total` in proportion to `weights`. The spare cents go to the largest remainders, so none is lost. */
export function shareOut(total: number, weights: number[]): number[] {
  const whole = weights.reduce((sum, weight) => sum + BigInt(weight), 0n);
  if (whole === 0n && weights.length > 0) return shareOut(total, Array(weights.length).fill(1));

  const size = BigInt(Math.abs(total));
  const shares = weights.map((weight) => ({
    minor: Number((size * BigInt(weight)) / whole),
    remainder: (size * BigInt(weight)) % whole,
  }));
  const spare = Math.abs(total) - shares.reduce((sum, { minor }) => sum + minor, 0);
  for (const share of shares.toSorted((a, b) => Number(b.remainder - a.remainder)).slice(0, spare))
    share.minor++;
  return shares.map(({ minor }) => (total < 0 ? 0 - minor : minor));
}
