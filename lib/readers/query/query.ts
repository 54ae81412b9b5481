import { DAY_MS, makeDay, toDbDate } from "@/lib/base/dates";
import { AppError } from "@/lib/base/errors";

export type QueryField = "from" | "to" | "subject" | "anywhere";

type MailQuery =
  | { type: "all" | "any"; parts: MailQuery[] }
  | { type: "not"; part: MailQuery }
  /** Whole words, next to each other and in this order. */
  | { type: "words"; field: QueryField; text: string }
  | { type: "after" | "before"; at: Date }
  /** An operator that only Gmail can answer, such as `label:` or `has:`. */
  | { type: "gmail"; operator: string; value: string };

const MAX_LENGTH = 2_000;
const MAX_DEPTH = 10;

const FIELDS = new Map<string, QueryField>([
  ["from", "from"],
  ["to", "to"],
  ["cc", "to"],
  ["subject", "subject"],
]);
const DATE_OPERATORS = new Map<string, "after" | "before">([
  ["after", "after"],
  ["newer", "after"],
  ["newer_than", "after"],
  ["before", "before"],
  ["older", "before"],
  ["older_than", "before"],
]);
const GMAIL_OPERATORS = "in is has label category filename list size larger smaller bcc deliveredto".split(
  " ",
);
const OPERATORS = [...FIELDS.keys(), ...DATE_OPERATORS.keys(), ...GMAIL_OPERATORS];

/** A phrase, a bracket, a leading minus, an operator with its colon, or a bare word. */
const TOKEN = new RegExp(`"[^"]*"?|[(){}|]|-(?=\\S)|(?:${OPERATORS.join("|")}):|[^\\s"(){}|]+`, "gi");
const CURLY_QUOTES = /[“”„]/g;
const AGE = /^(\d{1,4})([hdmy])$/i;
const AGE_UNIT_MS: Record<string, number> = { h: DAY_MS / 24, d: DAY_MS, m: 30 * DAY_MS, y: 365 * DAY_MS };
const EPOCH_SECONDS = /^\d{5,11}$/;
const YEAR_FIRST = /^(?<year>\d{4})[/-](?<month>\d\d?)[/-](?<day>\d\d?)$/;
const MONTH_FIRST = /^(?<month>\d\d?)\/(?<day>\d\d?)\/(?<year>\d{4})$/;

interface Scope {
  tokens: string[];
  now: Date;
  depth: number;
  /** The operator that applies to a bare word here, as in `subject:(welcome gold)`. */
  operator: string | null;
}

/**
 * Reads Gmail's search syntax. As in Gmail, OR binds tighter than the AND between words, and an
 * unclosed quote or bracket ends with the query.
 */
export function parseQuery(text: string, now = new Date()): MailQuery {
  if (text.length > MAX_LENGTH) throw invalid(`A search can be at most ${MAX_LENGTH} characters long.`);
  const tokens = text.replace(CURLY_QUOTES, '"').match(TOKEN) ?? [];
  return group("all", readUntil(null, { tokens, now, depth: 0, operator: null }));
}

function readUntil(closer: string | null, scope: Scope): MailQuery[] {
  const parts: MailQuery[] = [];
  while (scope.tokens.length > 0 && scope.tokens[0] !== closer) {
    const alternatives = [readTerm(scope)];
    while (isOr(scope.tokens[0])) {
      scope.tokens.shift();
      if (scope.tokens[0] !== closer) alternatives.push(readTerm(scope));
    }
    const terms = alternatives.filter((term) => term !== null);
    if (terms.length > 0) parts.push(group("any", terms));
  }
  scope.tokens.shift();
  return parts;
}

function readTerm(scope: Scope): MailQuery | null {
  if (scope.depth > MAX_DEPTH) throw invalid(`A search can nest at most ${MAX_DEPTH} levels deep.`);
  const token = scope.tokens.shift();
  if (token === undefined || isOr(token) || [")", "}", "AND"].includes(token)) return null;

  const inner = { ...scope, depth: scope.depth + 1 };
  if (token === "(" || token === "{") {
    const parts = readUntil(token === "(" ? ")" : "}", inner);
    return parts.length > 0 ? group(token === "(" ? "all" : "any", parts) : null;
  }
  if (token === "-") {
    const part = readTerm(inner);
    return part && { type: "not", part };
  }
  const operator = OPERATORS.find((name) => token.toLowerCase() === `${name}:`);
  return operator ? readTerm({ ...inner, operator }) : readValue(token.replaceAll('"', "").trim(), scope);
}

function readValue(value: string, { operator, now }: Scope): MailQuery | null {
  if (!/[\p{L}\p{N}]/u.test(value)) return null;
  if (operator === null) return { type: "words", field: "anywhere", text: value };
  const field = FIELDS.get(operator);
  if (field) return { type: "words", field, text: value };
  const type = DATE_OPERATORS.get(operator);
  if (!type) return { type: "gmail", operator, value: value.toLowerCase() };
  return { type, at: operator.endsWith("_than") ? readAge(value, now) : readDate(value) };
}

function readAge(value: string, now: Date): Date {
  const [, count, unit = ""] = AGE.exec(value) ?? [];
  const unitMs = AGE_UNIT_MS[unit.toLowerCase()];
  if (!unitMs) throw invalid(`"${value}" is not an age. Write it as 30d, 6m or 2y.`);
  return new Date(now.getTime() - Number(count) * unitMs);
}

function readDate(value: string): Date {
  if (EPOCH_SECONDS.test(value)) return new Date(Number(value) * 1000);
  const parts = (YEAR_FIRST.exec(value) ?? MONTH_FIRST.exec(value))?.groups;
  const day = parts && makeDay(Number(parts.year), Number(parts.month), Number(parts.day));
  if (!day) throw invalid(`"${value}" is not a date. Write it as 2026/03/31.`);
  return toDbDate(day);
}

const isOr = (token: string | undefined) => token === "OR" || token === "|";
const invalid = (message: string) => new AppError("invalid", message);

function group(type: "all" | "any", parts: MailQuery[]): MailQuery {
  return parts.length === 1 && parts[0] ? parts[0] : { type, parts };
}

/** How one kind of mailbox expresses each part of a query. */
export interface QueryDialect<Filter> {
  all(parts: Filter[]): Filter;
  any(parts: Filter[]): Filter;
  not(part: Filter): Filter;
  words(field: QueryField, text: string): Filter;
  after(at: Date): Filter;
  before(at: Date): Filter;
  /** Without this, Gmail's own operators are left out of the search. */
  gmail?(operator: string, value: string): Filter;
}

/** Null when nothing in the query narrows the search. */
export function translateQuery<Filter>(query: MailQuery, dialect: QueryDialect<Filter>): Filter | null {
  switch (query.type) {
    case "all":
    case "any": {
      const parts = query.parts.map((part) => translateQuery(part, dialect)).filter((part) => part !== null);
      return parts.length > 1 ? dialect[query.type](parts) : (parts[0] ?? null);
    }
    case "not": {
      const part = translateQuery(query.part, dialect);
      return part === null ? null : dialect.not(part);
    }
    case "words":
      return dialect.words(query.field, query.text);
    case "gmail":
      return dialect.gmail?.(query.operator, query.value) ?? null;
    default:
      return dialect[query.type](query.at);
  }
}
