import { type ModelMessage, type ToolResultPart, type ToolSet, tool } from "ai";
import { z } from "zod";
import { dayIn } from "@/lib/base/dates";
import { isAppError } from "@/lib/base/errors";
import { contextLength, tokensLeft } from "@/lib/platform/ai/context";
import { generateTurn } from "@/lib/platform/ai/generate";
import { estimateTokens } from "@/lib/platform/ai/tokens";
import type { User } from "@/lib/platform/db/generated/client";
import { type Known, linkFigures, noteFigures } from "@/lib/readers/answer/link-figures";
import { runTool, STRANGERS_WORDS, TOOLS } from "..";
import type { AskEvent, Asked } from "./contract";
import { fitConversation } from "./fit";

const MOST_STEPS = 6;
const MOST_CALLS_A_STEP = 4;
const REPLY_TOKENS = 300;
/** Here code wrote the sums, around a stranger's names. */
const WITH_OWN_SUMS = ["judge_purchase", "list_alerts"];

const MODEL_TOOLS: ToolSet = Object.fromEntries(
  TOOLS.map(({ name, description, input }) => [name, tool({ description, inputSchema: input })]),
);
const TOOL_TOKENS = estimateTokens(
  JSON.stringify(
    TOOLS.map(({ name, description, input }) => [name, description, z.toJSONSchema(input).properties]),
  ),
);

const instructionsFor = ({ timeZone, currency }: User) =>
  `You answer questions about the user's own purchases, with tools. Today is ${dayIn(timeZone)}. Their currency is ${currency}.
Every figure must be copied exactly from a tool's result for this question. Never add, round or estimate.
Say so when a sum is incomplete or approximate, or when nothing was found.
${STRANGERS_WORDS}
Answer in a few plain sentences in the user's language, with no links, ids or Markdown.`;

async function resultOf(user: User, name: string, input: unknown, known: Known): Promise<string> {
  const called = TOOLS.find((each) => each.name === name);
  if (!called) return "There is no such tool.";
  try {
    const text = await runTool(user, called, input);
    noteFigures(known, JSON.parse(text), WITH_OWN_SUMS.includes(name) ? [] : called.untrusted);
    // Links are put in by code, and would only fill the model's context.
    return JSON.stringify(JSON.parse(text), (field, value: unknown) =>
      field === "link" ? undefined : value,
    );
  } catch (error) {
    if (!isAppError(error)) throw error;
    return error.message;
  }
}

/** Tells of each tool as it is used, and then gives the answer. That comes whole, since its figures are checked first. */
export async function* ask(
  user: User,
  { question, earlier }: Asked,
  signal: AbortSignal,
): AsyncGenerator<AskEvent> {
  const instructions = instructionsFor(user);
  const room = tokensLeft(contextLength(), instructions) - TOOL_TOKENS - REPLY_TOKENS;
  const known: Known = { sums: new Map(), numbers: new Set() };
  noteFigures(known, [question, dayIn(user.timeZone)]);
  const steps: ModelMessage[] = [];
  let wasCorrected = false;

  for (let step = 0; step < MOST_STEPS; step++) {
    const messages = fitConversation({ earlier, question, steps }, room);
    const turn = await generateTurn({
      userId: user.id,
      purpose: "ask",
      instructions,
      messages,
      tools: MODEL_TOOLS,
      signal,
    });
    steps.push(...turn.responseMessages);
    const content: ToolResultPart[] = [];
    // The SDK has itself answered a call whose arguments it could not read.
    for (const { toolCallId, toolName, input } of turn.toolCalls.filter(({ invalid }) => !invalid)) {
      signal.throwIfAborted();
      yield { tool: toolName };
      const value =
        content.length < MOST_CALLS_A_STEP
          ? await resultOf(user, toolName, input, known)
          : "Too many calls at once.";
      content.push({ type: "tool-result", toolCallId, toolName, output: { type: "text", value } });
    }
    if (content.length > 0) steps.push({ role: "tool", content });
    if (turn.toolCalls.length > 0) continue;

    const { pieces, unfounded } = linkFigures(turn.text, known);
    if (pieces.length > 0 && unfounded.length === 0) return yield { answer: pieces };
    if (wasCorrected)
      return yield {
        failure:
          "The model's answer had a figure that is not in your records, or was empty, so it is not shown.",
      };
    wasCorrected = true;
    steps.push({
      role: "user",
      content: `Answer again, only with figures that a tool gave.${unfounded.length > 0 ? ` None gave ${unfounded.slice(0, 5).join(", ")}.` : ""}`,
    });
  }
  yield { failure: `The model had no answer after ${MOST_STEPS} steps. Try a narrower question.` };
}
