import { describe, expect, test } from "vitest";
import { type Behaviour, impulseScore, learn, STARTING_BASELINE } from "@/extension/fast-brain/score";
import { fromPairingCode, toPairingCode } from "@/extension/pairing-code";

describe("the Fast Brain", () => {
  const usual: Behaviour = {
    secondsOnPage: 60,
    secondsToCart: 240,
    screensScrolled: 4,
    clicks: 4,
    hour: 14,
    isUrgent: false,
  };
  const hurried = { ...usual, secondsOnPage: 6, secondsToCart: 10 };
  const score = (change: Partial<Behaviour>) => impulseScore({ ...usual, ...change }, STARTING_BASELINE);

  test("usual behaviour is a little evidence against an impulse", () => {
    // Odds of 1:4, times exp(−(0.7² + 0.6² + 0.35² + 0.35²) / 2).
    expect(score({})).toBe(0.13);
  });

  test.each([
    { secondsOnPage: 15 },
    { secondsToCart: 70 },
    { screensScrolled: 20 },
    { clicks: 20 },
    { hour: 2 },
    { isUrgent: true },
  ])("%j raises the score", (change) => expect(score(change)).toBeGreaterThan(score({})));

  test("a tab left open for a week counts for no more than one left for a day", () => {
    const idle = { screensScrolled: 0, clicks: 0 };
    expect(score({ ...idle, secondsOnPage: 604_800 })).toBe(score({ ...idle, secondsOnPage: 86_400 }));
  });

  test("someone who is always quick stops looking impulsive", () => {
    const learnt = Array.from({ length: 40 }).reduce<typeof STARTING_BASELINE>(
      (baseline) => learn(hurried, baseline),
      STARTING_BASELINE,
    );
    expect(impulseScore(hurried, STARTING_BASELINE)).toBeGreaterThan(0.8);
    expect(impulseScore(hurried, learnt)).toBeLessThan(0.2);
  });
});

describe("pairing codes", () => {
  const connection = { url: "https://keepsake.example:8443", token: "ks_a-b_c" };
  const code = toPairingCode(connection);

  test("survive being wrapped by a paste", () => {
    expect(fromPairingCode(` ${code.slice(0, 20)}\n${code.slice(20)} `)).toEqual(connection);
  });

  test.each([
    "",
    "ks_a-b_c",
    "keepsake_!",
    code.slice(0, 25),
    toPairingCode({ ...connection, url: "file:///etc" }),
  ])("%j is not one", (text) => expect(fromPairingCode(text)).toBeNull());
});
