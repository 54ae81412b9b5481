import type { AppError } from "@/lib/base/errors";
import { cleanText } from "@/lib/readers/statement/text";
import type { ArchiveSummary } from "./contract";

const NAMED = { failed: 100, passedOver: 20 };

/** What became of an archive's files. */
export class ArchiveTally {
  readonly summary: Omit<ArchiveSummary, "mail"> = {
    files: 0,
    passedOver: 0,
    failed: 0,
    statements: [],
    problems: [],
  };
  lastFailure?: AppError;
  private doubts = 0;

  fail(path: string, error: AppError): void {
    this.lastFailure = error;
    if (++this.summary.failed <= NAMED.failed) this.note(path, error.message, false);
  }

  /** A file that might have been a statement has a `reason`, and is named with it. */
  passOver(path: string, reason?: string): void {
    this.summary.passedOver += 1;
    if (reason && ++this.doubts <= NAMED.passedOver) this.note(path, reason, true);
  }

  private note(path: string, message: string, isPassedOver: boolean): void {
    this.summary.problems.push({ file: cleanText(path), message, isPassedOver });
  }
}
