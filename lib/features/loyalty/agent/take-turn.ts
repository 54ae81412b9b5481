import type { ModelMessage, ToolCallPart } from "ai";
import { isAppError } from "@/lib/base/errors";
import { contextLength, tokensLeft } from "@/lib/platform/ai/context";
import { generateTurn } from "@/lib/platform/ai/generate";
import { estimateTokens } from "@/lib/platform/ai/tokens";
import { db } from "@/lib/platform/db";
import type { ScanTurn } from "@/lib/platform/db/generated/client";
import { isWorkPaused } from "@/lib/platform/jobs/paused";
import { followPlan } from "../plan/follow-plan";
import { MAX_MODEL_QUERIES, MAX_READS } from "../scan/budget";
import { type ScanRun, whileRunning } from "../scan/run";
import { answerCall } from "./answer-call";
import { INSTRUCTIONS, writeBriefing } from "./briefing";
import { toConversation } from "./conversation";
import { AGENT_TOOLS, toolTokens } from "./tool-definitions";
import { callsOf, outcomeOf, partsOf, replyOf, TOO_MANY, toTurn } from "./turn";

/** Beyond a turn for each search and read, a brand gets these for saving and for mistakes. */
const SPARE_TURNS = 5;
/** A model that goes this long without a new search or read is going in circles. */
const MAX_IDLE_TURNS = 5;
const MAX_CALLS_A_TURN = 20;
const ASKS_FOR_A_CALL = 3;
const CALL_A_TOOL = "Answer only with a tool call.";
const REPLY_TOKENS = 400;
/** The most of the free context that the briefing may take from the conversation. */
const BRIEFING_SHARE = 0.4;
/** A turn gets one search or read for this much context. More would be spent, and then not fit in the next prompt. */
const CONTEXT_PER_LOOKUP = 1024;
const LOOKUPS = ["searchGmail", "readEmail"];

export const maxTurns = (brandCount: number): number =>
  brandCount * (MAX_MODEL_QUERIES + MAX_READS + SPARE_TURNS);

async function messagesFor(run: ScanRun, earlier: ScanTurn[]): Promise<ModelMessage[]> {
  const room = tokensLeft(contextLength(), INSTRUCTIONS + CALL_A_TOOL) - toolTokens() - REPLY_TOKENS;
  const briefing = await writeBriefing(run, earlier.length > 0 ? room * BRIEFING_SHARE : room);
  const conversation = toConversation(earlier.map(toTurn), room - estimateTokens(briefing));
  return [{ role: "user", content: briefing }, ...conversation];
}

/** Providers answer a malformed call with nothing at all, and small models with prose. Neither means "done". */
async function replyWithCall(run: ScanRun, earlier: ScanTurn[]): Promise<ModelMessage[]> {
  const messages = await messagesFor(run, earlier);
  for (let attempt = 0; attempt < ASKS_FOR_A_CALL; attempt++) {
    const { responseMessages } = await generateTurn({
      userId: run.userId,
      purpose: "cards",
      instructions: attempt === 0 ? INSTRUCTIONS : `${INSTRUCTIONS}\n${CALL_A_TOOL}`,
      messages,
      tools: AGENT_TOOLS,
      signal: run.signal,
      retries: 2,
    });
    if (callsOf(responseMessages).length > 0) return responseMessages;
  }
  return [];
}

/** The reply is stored before any tool runs, so that a restart never pays for the turn again. */
async function askModel(run: ScanRun, earlier: ScanTurn[]): Promise<ScanTurn | null> {
  const msLeft = run.handOverAt - Date.now();
  if (msLeft <= 0) return null;
  const handOver = AbortSignal.timeout(msLeft);
  const signal = AbortSignal.any([run.signal, handOver]);
  // A model that has answered before is only slow. One that never has is down.
  const responseMessages = await replyWithCall({ ...run, signal }, earlier).catch((error) =>
    handOver.aborted && earlier.length > 0 ? [] : planThenFail(run, error),
  );
  const data = { scanId: run.scanId, index: earlier.length, reply: JSON.stringify(responseMessages) };
  return (await whileRunning(run, (tx) => tx.scanTurn.create({ data }))) ? { ...data, answers: null } : null;
}

/** A model that is down fails the scan, but only once the plan has found what it would have found alone. */
async function planThenFail(run: ScanRun, error: unknown): Promise<never> {
  if (isAppError(error) && !isWorkPaused(error) && !run.signal.aborted)
    for (const brand of run.brands) await followPlan(run, brand);
  throw error;
}

/** The SDK itself answers a call whose arguments it cannot parse. The rest are ours. */
function splitCalls(reply: ModelMessage[]): { open: ToolCallPart[]; count: number } {
  const answered = new Set(
    partsOf(reply).flatMap((part) => (part.type === "tool-result" ? part.toolCallId : [])),
  );
  const calls = callsOf(reply);
  return { open: calls.filter(({ toolCallId }) => !answered.has(toolCallId)), count: calls.length };
}

async function runTools(run: ScanRun, index: number, calls: ToolCallPart[]) {
  const { scanId } = run;
  const answers = [];
  let lookups = 0;
  for (const [position, call] of calls.entries()) {
    run.signal.throwIfAborted();
    const isOverContext = LOOKUPS.includes(call.toolName) && ++lookups * CONTEXT_PER_LOOKUP > contextLength();
    const isRun = position < MAX_CALLS_A_TURN && !isOverContext;
    const answer = isRun ? await answerCall(run, call) : { full: TOO_MANY, brief: TOO_MANY };
    answers.push({ toolCallId: call.toolCallId, toolName: call.toolName, ...answer });
  }
  const outcome = { answers, spent: await db().scanCall.count({ where: { scanId } }) };
  await db().scanTurn.updateMany({ where: { scanId, index }, data: { answers: JSON.stringify(outcome) } });
  return outcome;
}

/** One turn of the agent: the model's reply, then its tool calls, each unless already stored. False hands over to the plan. */
export async function takeTurn(run: ScanRun, index: number): Promise<boolean> {
  const turns = await db().scanTurn.findMany({
    where: { scanId: run.scanId, index: { lte: index } },
    orderBy: { index: "asc" },
  });
  const turn = turns[index] ?? (await askModel(run, turns));
  if (!turn) return false;

  const { open, count } = splitCalls(replyOf(turn));
  const { spent } = outcomeOf(turn) ?? (await runTools(run, index, open));
  const longAgo = turns[index - MAX_IDLE_TURNS];
  const isIdle = longAgo !== undefined && outcomeOf(longAgo)?.spent === spent;
  return count > 0 && !isIdle && !open.some(({ toolName }) => toolName === "finalResult");
}
