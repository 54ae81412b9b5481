export const STATUS_BY_ERROR_CODE = {
  bad_request: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  too_large: 413,
  invalid: 422,
  unreadable: 422,
  ambiguous: 422,
  rate_limited: 429,
  unavailable: 503,
  disk_full: 503,
} as const;

type ErrorCode = keyof typeof STATUS_BY_ERROR_CODE;

interface AppErrorOptions extends ErrorOptions {
  /** Extra fields for the JSON reply, such as the question that an ambiguous file raises. */
  details?: Record<string, unknown>;
  retryAfterSeconds?: number;
}

const BRAND = Symbol.for("keepsake.AppError");

/** A failure whose message is written for the user: it names the cause and what to do next. */
export class AppError extends Error {
  override readonly name: string = "AppError";
  readonly [BRAND] = true;
  readonly details?: Record<string, unknown>;
  readonly retryAfterSeconds?: number;

  constructor(
    readonly code: ErrorCode,
    message: string,
    options: AppErrorOptions = {},
  ) {
    super(message, options);
    this.details = options.details;
    this.retryAfterSeconds = options.retryAfterSeconds;
  }
}

/** Use in place of `instanceof`: the server and Next's bundle each hold a copy of the class. */
export function isAppError(error: unknown): error is AppError {
  return error instanceof Error && BRAND in error;
}

export function notFound(what: string): AppError {
  return new AppError("not_found", `That ${what} does not exist.`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
