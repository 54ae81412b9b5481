import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";

const TOKEN = /--color-([a-z-]+): light-dark\(#([0-9a-f]{6}), #([0-9a-f]{6})\)/g;
const tokens = [...readFileSync("app/globals.css", "utf8").matchAll(TOKEN)].map(([, name, light, dark]) => ({
  name,
  light,
  dark,
}));

const SURFACES = ["canvas", "surface", "raised", "sunken"];
const GREYS = ["ink", "muted", "subtle"];
const TONES = ["accent", "positive", "warning", "danger", "need", "want", "cut", "unsorted"];
const AA_TEXT = 4.5;
const AA_CONTROL = 3;

type Scheme = "light" | "dark";

/** Relative luminance, as WCAG 2 defines it. */
function luminance(name: string, scheme: Scheme): number {
  const hex = tokens.find((token) => token.name === name)?.[scheme];
  if (!hex) throw new Error(`No colour is named ${name}`);
  const [red = 0, green = 0, blue = 0] = [...Buffer.from(hex, "hex")]
    .map((byte) => byte / 255)
    .map((channel) => (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(scheme: Scheme, ...names: [string, string]): number {
  const levels = names.map((name) => luminance(name, scheme) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

describe.each<Scheme>(["light", "dark"])("the %s scheme", (scheme) => {
  it.each([...GREYS, ...TONES])("makes %s text readable on every surface", (text) => {
    for (const surface of SURFACES)
      expect(contrast(scheme, text, surface), surface).toBeGreaterThanOrEqual(AA_TEXT);
  });

  it.each(TONES)("makes text readable on the %s tint", (tone) => {
    for (const text of [tone, ...GREYS])
      expect(contrast(scheme, text, `${tone}-soft`), text).toBeGreaterThanOrEqual(AA_TEXT);
  });

  it.each(["canvas", "surface"])("shows the edge of a control on %s", (surface) => {
    expect(contrast(scheme, "control", surface)).toBeGreaterThanOrEqual(AA_CONTROL);
  });
});
