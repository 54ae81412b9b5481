import { log } from ".";

const LEVELS = ["error", "warn", "info", "debug"] as const;

/**
 * Next and other libraries print an error whole, with the data that its message quotes. This sends what they
 * report to the log, which keeps only its kind and place.
 */
export function captureConsole(): void {
  for (const level of LEVELS) {
    console[level] = (...parts: unknown[]) => {
      // With no error among them, a new one's stack tells who spoke.
      const err = parts.find((part) => part instanceof Error) ?? new Error();
      log[level]({ err }, "reported by a library");
    };
  }
}
