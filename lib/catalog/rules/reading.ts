// A rule as it is stored, corrected in a form, and given by the API: in the user's own names, and with no note around it.
import { z } from "zod";
import { daySchema } from "@/lib/base/dates";
import { currencySchema } from "@/lib/base/money";
import { CUES, PERIODS } from "./types";

export const RULE_KINDS = [
  "limit",
  "ban",
  "wait",
  "allowance",
  "goal",
  "trigger",
  "owned",
  "income",
  "balance",
  "bill",
] as const;

export const AIMS = ["save", "repay", "pursue", "cut-back"] as const;
export const ACCOUNTS = ["cash", "savings", "investment", "debt"] as const;

export const MAX_NAME_LENGTH = 120;
export const MAX_NAMES = 20;

export const nameSchema = z
  .string()
  .trim()
  .min(1)
  .max(MAX_NAME_LENGTH)
  .refine((name) => !/[\p{Cc}\p{Cs}]/u.test(name), "Expected one line of text");

export const amountSchema = z
  .string()
  .regex(/^\d{1,9}(?:\.\d{1,3})?$/, "Expected an amount, such as 150 or 49.99");

const hourSchema = z.int().min(0).max(23);
const monthSchema = z.int().min(1).max(12);

export const readingSchema = z.object({
  kind: z.enum(RULE_KINDS),
  name: nameSchema
    .nullable()
    .describe("Of a limit, an income, an account or a bill. For a goal, what it is for"),
  subject: z
    .array(nameSchema)
    .max(MAX_NAMES)
    .describe(
      "Things, shops and categories. With none, a rule is about anything, and a limit about its name",
    ),
  except: z.array(nameSchema).max(MAX_NAMES),
  amount: z
    .string()
    .regex(/^-?\d{1,9}(?:\.\d{1,3})?$/, "Expected an amount, such as 150 or 49.99")
    .nullable()
    .describe("A ban or a wait holds above it, and an allowance up to it"),
  soFar: amountSchema.nullable().describe("What the line says is already spent, or saved"),
  currency: currencySchema,
  period: z.enum(PERIODS).nullable(),
  inMonths: z
    .array(z.object({ month: monthSchema, amount: amountSchema }))
    .max(12)
    .describe("Other sums for some months of a monthly limit"),
  rollsOver: z.boolean(),
  aim: z.enum(AIMS).nullable(),
  account: z.enum(ACCOUNTS).nullable(),
  hours: z.object({ from: hourSchema, to: hourSchema }).nullable(),
  weekdays: z.array(z.int().min(0).max(6)).max(7).describe("Sunday is 0. With none, every day"),
  months: z.array(monthSchema).max(12).describe("January is 1. With none, every month"),
  lastDay: daySchema.nullable(),
  cues: z.array(z.enum(CUES)).max(CUES.length),
});

export type Reading = z.infer<typeof readingSchema>;
export type RuleKind = Reading["kind"];
export type Field = Exclude<keyof Reading, "kind" | "currency">;

/** What a rule said from one day on. */
export const datedReadingSchema = z.object({ writtenOn: daySchema, reading: readingSchema });

export type DatedReading = z.infer<typeof datedReadingSchema>;

const BLANK: Pick<Reading, Field> = {
  name: null,
  subject: [],
  except: [],
  amount: null,
  soFar: null,
  period: null,
  inMonths: [],
  rollsOver: false,
  aim: null,
  account: null,
  hours: null,
  weekdays: [],
  months: [],
  lastDay: null,
  cues: [],
};

const CONDITIONS: Field[] = ["subject", "except", "amount", "hours", "weekdays", "months", "lastDay"];

const FIELDS: Record<RuleKind, Field[]> = {
  limit: ["name", "subject", "except", "amount", "soFar", "period", "inMonths", "rollsOver"],
  ban: CONDITIONS,
  wait: CONDITIONS,
  allowance: CONDITIONS,
  goal: ["aim", "name", "amount", "soFar"],
  trigger: ["subject", "hours", "cues"],
  owned: ["subject"],
  income: ["name", "amount", "period"],
  balance: ["name", "account", "amount"],
  bill: ["name", "amount"],
};

/** The fields that mean something for this kind of rule. */
export function fieldsOf({ kind, aim }: Pick<Reading, "kind" | "aim">): Field[] {
  if (kind === "goal" && aim === "cut-back") return ["aim", "subject"];
  return kind === "goal" && aim === "pursue" ? ["aim", "name"] : FIELDS[kind];
}

const inOrder = (numbers: number[]) => [...new Set(numbers)].sort((a, b) => a - b);

/** A whole reading, in which the fields that were not given, or that its kind has no use for, are blank. */
export function readingOf(given: Partial<Reading> & Pick<Reading, "kind" | "currency">): Reading {
  const { kind, currency, aim = null } = given;
  const fields = fieldsOf({ kind, aim });
  const own = fields.map((field) => [field, given[field] ?? BLANK[field]]);
  const reading: Reading = { kind, currency, ...BLANK, ...Object.fromEntries(own) };
  return {
    ...reading,
    name:
      kind === "goal" ? reading.name : (reading.name?.replace(/^./, (first) => first.toUpperCase()) ?? null),
    period: reading.period ?? (fields.includes("period") ? "month" : null),
    inMonths: reading.inMonths.toSorted((a, b) => a.month - b.month),
    weekdays: inOrder(reading.weekdays),
    months: inOrder(reading.months),
  };
}

const isBlank = (value: Reading[Field]) => value === null || (Array.isArray(value) && value.length === 0);

/** Why the rule cannot act, in words for the user. Null when it can. */
export function faultOf(reading: Reading): string | null {
  const { kind, aim, amount, soFar, account, hours, inMonths, period } = reading;
  const lacks = (...fields: Field[]) => fields.every((field) => isBlank(reading[field]));
  const isNamedSum = ["limit", "income", "balance", "bill"].includes(kind);
  const faults: [isSo: boolean | undefined, string][] = [
    [isNamedSum && lacks("name"), "It needs a name."],
    [isNamedSum && lacks("amount"), "It needs an amount."],
    [kind === "balance" && !account, "Say what kind of account it is."],
    [kind === "goal" && !aim, "Say what kind of goal it is."],
    [kind === "goal" && lacks("name", "subject", "amount"), "Say what it is about."],
    [kind === "owned" && lacks("subject"), "Say what you own."],
    [kind === "allowance" && lacks("subject", "amount"), "Say what is fine, or up to what price."],
    [
      kind === "ban" && lacks("subject", "amount", "hours", "weekdays", "months", "lastDay"),
      "Say what you are not buying, or when, or above what price.",
    ],
    [kind === "trigger" && lacks("subject", "hours", "cues"), "Say what tempts you, or when."],
    [amount?.startsWith("-") && account !== "cash", "The amount cannot be negative."],
    [kind === "goal" && soFar !== null && amount === null, "It needs an amount beside what is saved."],
    [hours !== null && hours.from === hours.to, "The hours must begin and end at different times."],
    [inMonths.length > 0 && period !== "month", "Only a monthly limit can differ in a named month."],
    [new Set(inMonths.map(({ month }) => month)).size < inMonths.length, "A month is named twice."],
  ];
  return faults.find(([isSo]) => isSo)?.[1] ?? null;
}

/** Whether it can be the reason for a pause. */
export const canPause = ({ kind, aim, account }: Reading): boolean =>
  ["ban", "wait", "limit", "trigger", "owned"].includes(kind) || aim === "cut-back" || account === "cash";
