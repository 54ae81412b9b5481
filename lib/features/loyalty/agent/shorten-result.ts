import { z } from "zod";
import { fitText } from "@/lib/platform/ai/context";
import { estimateTokens } from "@/lib/platform/ai/tokens";
import { MAY_HOLD_A_NUMBER } from "./answer-call";
import { hasContent, type Result } from "./turn";

const previewsSchema = z.array(z.object({ id: z.string(), subject: z.string(), date: z.string() }));

const SHORT_SUBJECT = 60;
/** How much of a long line is kept on each side of its figure. */
const AROUND_FIGURE = 60;

const head = (text: string, length: number) => [...text].slice(0, length).join("");

/** Mail already read is left out: the turn that read it may be gone, and the model would read it again. */
function shortenPreviews(json: string, tokens: number, read: string[]): string {
  const unread = previewsSchema
    .parse(JSON.parse(json))
    .filter(({ id }) => !read.includes(id))
    .map((preview) => ({ ...preview, subject: head(preview.subject, SHORT_SUBJECT) }));
  return fitText((share) => {
    const shown = unread.slice(0, Math.max(1, Math.floor(share * unread.length)));
    return `${JSON.stringify(shown)}\n${shown.length} of the ${unread.length} unread mails.`;
  }, tokens);
}

function aroundFigure(line: string): string {
  const start = Math.max(0, line.search(MAY_HOLD_A_NUMBER) - AROUND_FIGURE);
  const part = line.slice(start, start + 2 * AROUND_FIGURE + 20).replace(/\p{Cs}/gu, "");
  return start > 0 ? `> …${part}` : part;
}

/** Keeps the subject and what was saved, then the lines nearest to a long figure. */
function shortenMail({ full, brief }: Result, tokens: number): string {
  const [subject = "", ...rest] = full.slice(0, -brief.length).split("\n");
  const lines = rest.filter(Boolean);
  const figures = lines.flatMap((line, index) =>
    line.startsWith(">") && MAY_HOLD_A_NUMBER.test(line) ? index : [],
  );
  const ranked = lines
    .map((line, index) => ({
      text: aroundFigure(line),
      index,
      distance: Math.min(lines.length, ...figures.map((figure) => Math.abs(figure - index))),
    }))
    .sort((a, b) => a.distance - b.distance);
  return fitText((share) => {
    const kept = ranked.slice(0, Math.floor(share * ranked.length)).sort((a, b) => a.index - b.index);
    return [head(subject, SHORT_SUBJECT), ...kept.map(({ text }) => text), "(Shortened.)", brief].join("\n");
  }, tokens);
}

/** A tool's result in about `tokens` tokens. */
export function shortenResult(result: Result, tokens: number, read: string[]): string {
  const { toolName, full } = result;
  // A refusal may quote the model's own query.
  if (!hasContent(result)) return fitText((share) => head(full, share * full.length), tokens);
  if (toolName === "searchGmail") return shortenPreviews(full, tokens, read);
  return estimateTokens(full) <= tokens ? full : shortenMail(result, tokens);
}
