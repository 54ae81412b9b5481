import type { z } from "zod";
import { countOf, formatCount } from "@/lib/base/counts";
import { AppError } from "@/lib/base/errors";
import { readBytes } from "./body";

type Place = "body" | "query" | "path";

interface Problem {
  loc: (string | number)[];
  msg: string;
  type: string;
}

const MAX_PROBLEMS = 20;

/** The `detail` list is FastAPI's shape, which ImpulseGuard's clients read. */
function invalid(detail: Problem[]): AppError {
  const [first] = detail;
  const field = first?.loc.slice(1).join(".");
  return new AppError("invalid", field ? `${field}: ${first?.msg}` : `${first?.msg}`, {
    details: { detail },
  });
}

const UNITS: Record<string, string> = { string: "character", array: "item" };

/** A broken limit in plain words. A schema's own message wins over this. */
function describeLimit(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== "too_big" && issue.code !== "too_small") return undefined;
  const isOver = issue.code === "too_big";
  const limit = Number(isOver ? issue.maximum : issue.minimum);
  const unit = UNITS[issue.origin];
  if (unit && isOver) return `That is more than the limit of ${countOf(limit, unit)}`;
  if (unit) return limit === 1 ? "This cannot be empty" : `This needs at least ${countOf(limit, unit)}`;
  const [inclusive, exclusive] = isOver ? ["at most", "less than"] : ["at least", "more than"];
  return `This must be ${issue.inclusive ? inclusive : exclusive} ${formatCount(limit)}`;
}

export function parseInput<T>(place: Place, schema: z.ZodType<T>, input: unknown): T {
  const parsed = schema.safeParse(input, { reportInput: true, error: describeLimit });
  if (parsed.success) return parsed.data;
  throw invalid(
    parsed.error.issues.slice(0, MAX_PROBLEMS).map((issue) => {
      const loc = [place, ...issue.path.map((key) => (typeof key === "number" ? key : String(key)))];
      const isMissing = issue.code === "invalid_type" && issue.input === undefined;
      return isMissing
        ? { loc, msg: "Field required", type: "missing" }
        : { loc, msg: issue.message, type: issue.code };
    }),
  );
}

/** PostgreSQL takes neither NUL nor half a surrogate pair, so they are mended. */
export function parseStorableJson(text: string): unknown {
  return JSON.parse(text, (_key, value: unknown) =>
    typeof value === "string" ? value.replaceAll("\0", "").toWellFormed() : value,
  );
}

/** An empty body reads as `{}`. */
export async function readJson(request: Request, maxBytes: number): Promise<unknown> {
  const text = (await readBytes(request, maxBytes)).toString("utf8").trim();
  try {
    return parseStorableJson(text || "{}");
  } catch {
    throw invalid([{ loc: ["body"], msg: "The body is not valid JSON", type: "json_invalid" }]);
  }
}
