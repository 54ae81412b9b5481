import { z } from "zod";
import { type AnalyzeRequest, analysisSchema, summarySchema } from "@/lib/features/checkout/contract";
import { membershipSchema } from "@/lib/features/loyalty/contract";
import type { Connection } from "./pairing-code";
import type { Report } from "./passes/let-through";
import { type Problem, stored } from "./storage";

/** A check of the connection is held to the same wait as a checkout, so "slow" clears only when it is over. */
const USUAL_WAIT_MS = 2500;

export const PROBLEM_TEXT: Record<Problem, string> = {
  unreachable: "Keepsake cannot be reached. Check that it is running.",
  slow: "Keepsake is too slow to answer.",
  refused: "Keepsake does not accept this browser's code. Pair it again with a new one.",
  busy: "Keepsake was asked too often in a minute.",
  failing: "Keepsake answered with an error. Its log says why.",
};

type Answer<T> = { value: T; problem: null } | { value: null; problem: Problem };

const PROBLEM_BY_STATUS: Record<number, Problem> = {
  401: "refused",
  403: "refused",
  429: "busy",
  502: "unreachable",
};

interface Call<T> {
  path: string;
  reply: z.ZodType<T>;
  body?: unknown;
  waitMs?: number;
  /** Statuses that mean there is nothing left to do. */
  harmlessStatuses?: number[];
}

async function send<T>({ url, token }: Connection, call: Call<T>): Promise<Answer<T>> {
  const signal = AbortSignal.timeout(Math.max(0, call.waitMs ?? USUAL_WAIT_MS));
  try {
    const response = await fetch(`${url}${call.path}`, {
      method: call.body ? "POST" : "GET",
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
      body: call.body ? JSON.stringify(call.body) : null,
      // The owner's session cookie would let a revoked token through, and grant far more than the token does.
      credentials: "omit",
      signal,
    });
    if (!response.ok && !call.harmlessStatuses?.includes(response.status)) {
      return { value: null, problem: PROBLEM_BY_STATUS[response.status] ?? "failing" };
    }
    return { value: call.reply.parse(await response.json()), problem: null };
  } catch (error) {
    if (signal.aborted) return { value: null, problem: "slow" };
    return { value: null, problem: error instanceof TypeError ? "unreachable" : "failing" };
  }
}

/** Every call tells how the connection is, which sets or clears the badge. */
async function ask<T>(call: Call<T>): Promise<T | null> {
  const connection = await stored.connection.get();
  if (!connection) return null;
  const { value, problem } = await send(connection, call);
  await stored.problem.set(problem);
  return value;
}

const SUMMARY = { path: "/api/checkout/summary", reply: summarySchema };
const PATIENT_WAIT_MS = 15_000;

export const tryConnection = async (connection: Connection): Promise<Problem | null> =>
  (await send(connection, { ...SUMMARY, waitMs: PATIENT_WAIT_MS })).problem;

export async function fetchSummary() {
  const summary = await ask(SUMMARY);
  if (summary) await stored.alerts.set(summary.alerts);
  return summary;
}

export const analyse = (body: AnalyzeRequest, waitMs: number) =>
  ask({ path: "/api/analyze", reply: analysisSchema, body, waitMs });

/** For a call that nobody waits for, whose failure is not worth a badge. */
async function askQuietly<T>(call: Call<T>): Promise<T | null> {
  const connection = await stored.connection.get();
  return connection && (await send(connection, { ...call, waitMs: PATIENT_WAIT_MS })).value;
}

export const prepare = (request: AnalyzeRequest) =>
  askQuietly({ path: "/api/analyze", reply: z.object({}), body: { ...request, prepare: true } });

export async function countAlerts(): Promise<void> {
  const summary = await askQuietly(SUMMARY);
  if (summary) await stored.alerts.set(summary.alerts);
}

export async function checkForModel(): Promise<void> {
  const health = await askQuietly({ path: "/api/health", reply: z.object({ model: z.string().optional() }) });
  if (health) await stored.hasModel.set(health.model !== undefined);
}

/** False when it has to be tried again. One for a decision or a line that is gone must not hold up the rest. */
export async function sendOutcome({ decisionId, ...body }: Report): Promise<boolean> {
  const path = `/api/decisions/${encodeURIComponent(decisionId)}`;
  return (await ask({ path, reply: z.object({}), body, harmlessStatuses: [404, 422] })) !== null;
}

export async function fetchCard(host: string) {
  const path = `/api/memberships/for-site?${new URLSearchParams({ host })}`;
  const card = membershipSchema.pick({ programName: true, membershipNumber: true, tier: true });
  return (await ask({ path, reply: z.object({ card: card.nullable() }) }))?.card ?? null;
}
