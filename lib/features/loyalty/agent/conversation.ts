import type { ModelMessage, ToolCallPart } from "ai";
import { sumOf } from "@/lib/base/collections";
import { shrinkToFit } from "@/lib/platform/ai/context";
import { estimateTokens } from "@/lib/platform/ai/tokens";
import { BAD_ARGUMENTS } from "./answer-call";
import { shortenResult } from "./shorten-result";
import { readInput } from "./tool-definitions";
import { callsOf, hasContent, type Result, TOO_MANY, type Turn } from "./turn";

const TURNS_SHOWN_IN_FULL = 3;
/** What a chat template adds around a message, a call or a result. */
const PART_TOKENS = 12;
/** Below this a result says too little, and it is better to show fewer calls. */
const MIN_RESULT_TOKENS = 150;

function tokensOf(messages: ModelMessage[]): number {
  const texts = messages.flatMap(({ content }) =>
    (typeof content === "string" ? [{ type: "text" as const, text: content }] : content).map((part) => {
      if (part.type === "tool-call") return `${part.toolName} ${JSON.stringify(part.input)}`;
      if (part.type === "tool-result" && "value" in part.output) return String(part.output.value);
      return "text" in part ? part.text : "";
    }),
  );
  return sumOf(texts.map((text) => estimateTokens(text) + PART_TOKENS));
}

function resultsMessage(results: Result[], textOf: (result: Result) => string): ModelMessage[] {
  const content = results.map((result) => ({
    type: "tool-result" as const,
    toolCallId: result.toolCallId,
    toolName: result.toolName,
    output: { type: "text" as const, value: textOf(result) },
  }));
  return content.length > 0 ? [{ role: "tool", content }] : [];
}

/** A turn without the model's prose, and with only the first `count` of the calls that were run. */
function bareTurn(turn: Turn, count: number, textOf: (result: Result) => string): ModelMessage[] {
  const resultOf = ({ toolCallId, toolName }: ToolCallPart) =>
    turn.results.find((result) => result.toolCallId === toolCallId) ?? {
      toolCallId,
      toolName,
      full: BAD_ARGUMENTS,
      brief: BAD_ARGUMENTS,
    };
  const calls = callsOf(turn.reply)
    .filter((call) => resultOf(call).full !== TOO_MANY)
    .slice(0, count);
  if (calls.length === 0) return [];
  return [{ role: "assistant", content: calls }, ...resultsMessage(calls.map(resultOf), textOf)];
}

function idsRead({ reply, results }: Turn): string[] {
  const answered = results.filter(hasContent).map(({ toolCallId }) => toolCallId);
  return callsOf(reply)
    .filter(({ toolName, toolCallId }) => toolName === "readEmail" && answered.includes(toolCallId))
    .map(({ input }) => readInput.parse(input).emailId);
}

/** The turns that the model needs in order to go on, cut down alike until they fit. */
function fitTurns(needed: Turn[], read: string[], room: number): ModelMessage[][] {
  const fits = (turns: ModelMessage[][]) => tokensOf(turns.flat()) <= room;
  const cut = (count: number, tokens: number) =>
    needed.map((turn) => bareTurn(turn, count, (result) => shortenResult(result, tokens, read)));
  let count = Math.max(...needed.map(({ reply }) => callsOf(reply).length));
  while (count > 0 && !fits(cut(count, MIN_RESULT_TOKENS)))
    count = count > 8 ? Math.floor(count / 2) : count - 1;
  return shrinkToFit((share) => cut(count, Math.max(MIN_RESULT_TOKENS, share * room)), fits);
}

/**
 * The earlier turns as messages of at most `room` tokens. When they do not all fit, the last turn and the last
 * search come first, and then as many recent turns as fit in brief.
 */
export function toConversation(turns: Turn[], room: number): ModelMessage[] {
  const lastSearch = turns.findLast(({ results }) =>
    results.some((result) => result.toolName === "searchGmail" && hasContent(result)),
  );
  const whole = turns.flatMap((turn, index) => {
    const isShown = turn === lastSearch || index >= turns.length - TURNS_SHOWN_IN_FULL;
    return [...turn.reply, ...resultsMessage(turn.results, ({ full, brief }) => (isShown ? full : brief))];
  });
  if (turns.length === 0 || tokensOf(whole) <= room) return whole;

  const needed = turns.filter((turn) => turn === lastSearch || turn === turns.at(-1));
  const fitted = fitTurns(needed, turns.flatMap(idsRead), room);
  const shown = new Map(needed.map((turn, index) => [turn, fitted[index] ?? []]));
  let left = room - tokensOf(fitted.flat());
  for (const turn of turns.filter((turn) => !shown.has(turn)).reverse()) {
    const messages = bareTurn(turn, Number.POSITIVE_INFINITY, ({ brief }) => brief);
    left -= tokensOf(messages);
    if (left < 0) break;
    shown.set(turn, messages);
  }
  return turns.flatMap((turn) => shown.get(turn) ?? []);
}
