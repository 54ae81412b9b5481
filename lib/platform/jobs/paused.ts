import { AppError } from "@/lib/base/errors";

/** Thrown in a step, it parks the task until `resumeAt` instead of failing it. */
export class WorkPaused extends AppError {
  override readonly name = "WorkPaused";

  constructor(
    reason: string,
    readonly resumeAt: Date,
  ) {
    super("unavailable", reason);
  }
}

export function isWorkPaused(error: unknown): error is WorkPaused {
  return error instanceof Error && error.name === "WorkPaused";
}
