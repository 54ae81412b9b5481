export function report(name: string, value: number, against: number, most: number, unit = "ms"): void {
  const ratio = value / against;
  const figures = `${value.toFixed(1)} ${unit} against ${against.toFixed(1)}`;
  console.log(
    `${name.padEnd(60)}${figures.padEnd(32)}${ratio.toFixed(2)} × of ${most} ×  ${ratio <= most ? "met" : "MISSED"}`,
  );
}
