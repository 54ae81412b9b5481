import { log } from ".";

const LEVEL_BY_METHOD = [
  ["error", "error"],
  ["warn", "warn"],
  ["info", "debug"],
  ["log", "debug"],
  ["debug", "debug"],
] as const;

/**
 * Next and other libraries print an error whole, with the data that its message quotes. This sends what they
 * report to the log, which keeps only its kind and place. Our own output goes to stdout and stderr directly.
 */
export function captureConsole(): void {
  for (const [method, level] of LEVEL_BY_METHOD) {
    console[method] = (...parts: unknown[]) => {
      // With no error among them, a new one's stack tells who spoke.
      const err = parts.find((part) => part instanceof Error) ?? new Error();
      log[level]({ err }, "reported by a library");
    };
  }
}
