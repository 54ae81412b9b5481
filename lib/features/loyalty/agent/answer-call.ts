import type { ToolCallPart } from "ai";
import type { z } from "zod";
import { dayIn } from "@/lib/base/dates";
import { isAppError } from "@/lib/base/errors";
import { type Brand, brandsNamedIn } from "@/lib/catalog/loyalty/programs";
import { isTrusted } from "@/lib/readers/loyalty/sighting";
import { parseQuery } from "@/lib/readers/query/query";
import type { Find } from "../save-sightings";
import { type CachedMail, senderOf } from "../scan/cache";
import { listCalls, type ScanRun } from "../scan/run";
import { readMail, saveClaim, searchMail } from "../scan/tools";
import { openBrands } from "./briefing";
import { claimInput, finalInput, readInput, searchInput } from "./tool-definitions";

/** `full` is shown while the turn is recent, and `brief` after that, to keep the conversation small. */
export interface Answer {
  full: string;
  brief: string;
}

const MAX_MARKDOWN_LENGTH = 4000;
const OPENING_LINES = 15;
const MAX_LINE_LENGTH = 400;
const MAX_CLAIMS = 30;
export const MAY_HOLD_A_NUMBER = /\d[\d -]{4}\d|[Xx*•]{2}\d|\b(?=[A-Z]*\d)[A-Z\d]{6,8}\b/;
const EXCLUDED_TERM = /(?:^|\s)-(?:\w+:)?(?:\([^)]{0,300}\)|"[^"]{0,300}"|\S+)/g;

export const BAD_ARGUMENTS = "Those arguments do not fit this tool.";

const say = (text: string): Answer => ({ full: text, brief: text });

/** A long mail keeps its opening and the lines around each long figure. */
function toMarkdown(mail: CachedMail): string {
  const lines = mail.text.split("\n");
  const isNearFigure = (index: number) =>
    lines.slice(Math.max(0, index - 2), index + 3).some((line) => MAY_HOLD_A_NUMBER.test(line));
  const kept =
    mail.text.length <= MAX_MARKDOWN_LENGTH
      ? lines
      : lines
          .filter((_, index) => index < OPENING_LINES || isNearFigure(index))
          .map((line) => line.slice(0, MAX_LINE_LENGTH));
  // Quoted, so that no line of the mail can pass for one of ours.
  const body = kept.join("\n").slice(0, MAX_MARKDOWN_LENGTH).replace(/^/gm, "> ");
  return `# ${mail.subject}\nFrom: ${senderOf(mail)}\nDate: ${dayIn("UTC", mail.sentAt)}\n\n${body}`;
}

function describeSaved(finds: Find[]): string {
  const saved = finds.flatMap((find) =>
    find.number ? `${find.brand} ${find.number}${isTrusted(find) ? "" : " (for review)"}` : [],
  );
  return saved.length > 0 ? `Saved: ${saved.join(", ")}.` : "Nothing is saved from this mail.";
}

/** Every query is paid for: by each brand that it names, or else by the brand in hand. */
async function payersOf(run: ScanRun, query: string): Promise<Brand[]> {
  const named = brandsNamedIn(query.replace(EXCLUDED_TERM, "").replace(/\bchoice\b/gi, "choicehotels"));
  if (named.length > 0) return named.filter((brand) => run.brands.includes(brand));
  return openBrands(run.brands, await listCalls(run.scanId)).slice(0, 1);
}

async function search(run: ScanRun, input: z.infer<typeof searchInput>): Promise<Answer> {
  const query = input.query.replace(/[\s\p{Cc}]+/gu, " ").trim();
  try {
    parseQuery(query);
  } catch (error) {
    if (isAppError(error)) return say(error.message);
    throw error;
  }
  const brands = query === run.query ? run.brands : await payersOf(run, query);
  if (brands.length === 0) return say(`This run covers only ${run.brands.join(", ")}.`);
  const result = await searchMail(run, { query, brands, purpose: null });
  if ("refusal" in result) return say(result.refusal);
  const previews = result.previews.map((mail) => ({
    id: mail.id,
    subject: mail.subject,
    from: senderOf(mail),
    date: dayIn("UTC", mail.sentAt),
  }));
  return { full: JSON.stringify(previews), brief: `${previews.length} mails. Repeating the query is free.` };
}

async function read(run: ScanRun, { emailId }: z.infer<typeof readInput>): Promise<Answer> {
  const result = await readMail(run, emailId);
  if ("refusal" in result) return say(result.refusal);
  const saved = describeSaved(result.finds);
  return { full: `${toMarkdown(result.mail)}\n\n${saved}`, brief: saved };
}

async function save(run: ScanRun, input: z.infer<typeof claimInput>): Promise<Answer> {
  const { membershipNumber: number, tier, confidence, sourceEmailId } = input;
  const result = await saveClaim(run, sourceEmailId, { number, tier, confidence });
  return say("refusal" in result ? result.refusal : describeSaved(result.finds));
}

async function finish(run: ScanRun, { memberships }: z.infer<typeof finalInput>): Promise<Answer> {
  for (const claim of memberships.slice(0, MAX_CLAIMS)) await save(run, claim);
  return say("Done.");
}

export async function answerCall(run: ScanRun, { toolName, input }: ToolCallPart): Promise<Answer> {
  const use = <Input>(schema: z.ZodType<Input>, handle: (run: ScanRun, input: Input) => Promise<Answer>) => {
    const parsed = schema.safeParse(input);
    return parsed.success ? handle(run, parsed.data) : say(BAD_ARGUMENTS);
  };
  switch (toolName) {
    case "searchGmail":
      return use(searchInput, search);
    case "readEmail":
      return use(readInput, read);
    case "saveMembership":
      return use(claimInput, save);
    case "finalResult":
      return use(finalInput, finish);
    default:
      return say("There is no such tool.");
  }
}
