import { expect, onTestFinished, test, vi } from "vitest";
import { captureConsole } from "@/lib/platform/log/console";

test("what a library prints is logged as JSON, by its kind and place alone", () => {
  const before = { ...console };
  onTestFinished(() => void Object.assign(console, before));
  const written = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => written.mockRestore());

  captureConsole();
  const cause = Object.assign(new TypeError("Key (number)=(604118273) exists"), { code: "23505" });
  console.error("⨯", new Error('Invalid call: { text: "Lunch\n    at Fernhill 12:30:00" }', { cause }));
  console.warn("Fernhill is not a valid value");

  const lines = written.mock.calls.map(([line]) => String(line));
  const here = expect.arrayContaining([expect.stringContaining("log.test.ts")]);
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { level: "error", err: { at: here, cause: { type: "TypeError", code: "23505" } } },
    { level: "warn", err: { at: here } },
  ]);
  expect(lines.join()).not.toMatch(/Fernhill|604118273/);
});
