import { processWide } from "@/lib/base/process-wide";
import { generateStructured } from "@/lib/platform/ai/generate";
import { config } from "@/lib/platform/config";
import { sha256 } from "@/lib/platform/config/crypto";
import { sentenceOf } from "../evidence/sentences";
import { type Attempts, LATE, withBackOff } from "./back-off";
import { type CheckedAnswer, checkAnswer } from "./check-answer";
import { answerSchema, type Briefing, INSTRUCTIONS, promptOf } from "./prompt";

/** How long a shopper may hover before the click. */
const KEPT_MS = 300_000;
/** Nobody waits for a prepared answer, so it may take longer than one that is asked for. */
const LEAST_PREPARE_MS = 30_000;

type Asked = Attempts<CheckedAnswer>;

const prepared = processWide("prepared-verdicts", () => new Map<string, Promise<Asked>>());

function ask(userId: string | null, briefing: Briefing, deadline: number): Promise<Asked> {
  const prompt = promptOf(briefing);
  const call = { userId, purpose: "checkout", instructions: INSTRUCTIONS, prompt, schema: answerSchema };
  return withBackOff(
    async (signal) =>
      checkAnswer(await generateStructured({ ...call, signal, retries: 0 }), prompt, briefing),
    deadline,
  );
}

/** The purchase and what bears on it, but not the behavioural score. An answer is stale once any of that changes. */
function keyOf(userId: string | null, { facts, findings, background }: Briefing): string {
  const sure = findings.filter(({ isGuess, type }) => !isGuess && type !== "snippet").map(sentenceOf);
  return sha256(JSON.stringify([userId, facts.purchase, sure.sort(), background?.notes]));
}

/** Sets the model to work on a purchase that may be asked about in a moment. */
export function prepareAnswer(userId: string | null, briefing: Briefing): void {
  const key = keyOf(userId, briefing);
  if (prepared.has(key)) return;
  const asked = ask(userId, briefing, Date.now() + Math.max(LEAST_PREPARE_MS, config().analysisDeadlineMs));
  prepared.set(key, asked);
  setTimeout(() => prepared.get(key) === asked && prepared.delete(key), KEPT_MS).unref();
}

/** Null when it is still on its way. */
function byDeadline(asked: Promise<Asked>, deadline: number): Promise<Asked | null> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(null), Math.max(0, deadline - Date.now()));
    void asked.then(resolve).finally(() => clearTimeout(timer));
  });
}

/** The prepared answer if there is one, or else a new one. `deadline` is an epoch time. */
export async function askModel(userId: string | null, briefing: Briefing, deadline: number): Promise<Asked> {
  const key = keyOf(userId, briefing);
  const begun = prepared.get(key);
  if (!begun) return ask(userId, briefing, deadline);
  const asked = await byDeadline(begun, deadline);
  // It is kept for another click.
  if (!asked) return LATE;
  prepared.delete(key);
  return asked.result === "answered" ? asked : ask(userId, briefing, deadline);
}
