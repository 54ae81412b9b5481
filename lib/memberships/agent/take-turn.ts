import { type ModelMessage, modelMessageSchema, type ToolCallPart } from "ai";
import { z } from "zod";
import { generateTurn } from "@/lib/ai/generate";
import { db } from "@/lib/db";
import type { ScanTurn } from "@/lib/db/generated/client";
import { MAX_QUERIES, MAX_READS } from "../scan/budget";
import { type ScanRun, whileRunning } from "../scan/run";
import { answerCall } from "./answer-call";
import { INSTRUCTIONS, writeBriefing } from "./briefing";
import { AGENT_TOOLS } from "./tool-definitions";

/** Beyond a turn for each search and read, a brand gets these for saving and for mistakes. */
const SPARE_TURNS = 5;
/** A model that goes this long without a new search or read is going in circles. */
const MAX_IDLE_TURNS = 5;
const MAX_CALLS_A_TURN = 20;
const TURNS_SHOWN_IN_FULL = 3;
const TOO_MANY = "Not run: too many calls at once.";

const outcomeSchema = z.object({
  answers: z.array(
    z.object({ toolCallId: z.string(), toolName: z.string(), full: z.string(), brief: z.string() }),
  ),
  /** Searches and reads spent by the end of the turn. */
  spent: z.number(),
});

const replyOf = ({ reply }: ScanTurn) => z.array(modelMessageSchema).parse(JSON.parse(reply));
const outcomeOf = ({ answers }: ScanTurn) =>
  answers === null ? null : outcomeSchema.parse(JSON.parse(answers));

export const maxTurns = (brandCount: number): number => brandCount * (MAX_QUERIES + MAX_READS + SPARE_TURNS);

function toConversation(turns: ScanTurn[]): ModelMessage[] {
  const lastSearch = turns.findLast((turn) =>
    outcomeOf(turn)?.answers.some(({ toolName }) => toolName === "searchGmail"),
  );
  return turns.flatMap((turn) => {
    const isShown = turn === lastSearch || turn.index >= turns.length - TURNS_SHOWN_IN_FULL;
    const content = (outcomeOf(turn)?.answers ?? []).map(({ toolCallId, toolName, full, brief }) => ({
      type: "tool-result" as const,
      toolCallId,
      toolName,
      output: { type: "text" as const, value: isShown ? full : brief },
    }));
    return content.length > 0 ? [...replyOf(turn), { role: "tool", content }] : replyOf(turn);
  });
}

/** The reply is stored before any tool runs, so that a restart never pays for the turn again. */
async function askModel(run: ScanRun, earlier: ScanTurn[]): Promise<ScanTurn | null> {
  const { responseMessages } = await generateTurn({
    userId: run.userId,
    purpose: "cards",
    instructions: INSTRUCTIONS,
    messages: [{ role: "user", content: await writeBriefing(run) }, ...toConversation(earlier)],
    tools: AGENT_TOOLS,
    signal: run.signal,
    retries: 2,
  });
  const data = { scanId: run.scanId, index: earlier.length, reply: JSON.stringify(responseMessages) };
  return (await whileRunning(run, (tx) => tx.scanTurn.create({ data }))) ? { ...data, answers: null } : null;
}

/** The SDK itself answers a call whose arguments it cannot parse. The rest are ours. */
function splitCalls(reply: ModelMessage[]): { open: ToolCallPart[]; count: number } {
  const parts = reply.flatMap(({ content }) => (typeof content === "string" ? [] : [...content]));
  const answered = new Set(parts.flatMap((part) => (part.type === "tool-result" ? part.toolCallId : [])));
  const calls = parts.filter((part) => part.type === "tool-call");
  return { open: calls.filter(({ toolCallId }) => !answered.has(toolCallId)), count: calls.length };
}

async function runTools(run: ScanRun, index: number, calls: ToolCallPart[]) {
  const { scanId } = run;
  const answers = [];
  for (const [position, call] of calls.entries()) {
    run.signal.throwIfAborted();
    const answer =
      position < MAX_CALLS_A_TURN ? await answerCall(run, call) : { full: TOO_MANY, brief: TOO_MANY };
    answers.push({ toolCallId: call.toolCallId, toolName: call.toolName, ...answer });
  }
  const outcome = { answers, spent: await db().scanCall.count({ where: { scanId } }) };
  await db().scanTurn.updateMany({ where: { scanId, index }, data: { answers: JSON.stringify(outcome) } });
  return outcome;
}

/** One turn of the agent: the model's reply, then its tool calls, each unless already stored. False ends the run. */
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
