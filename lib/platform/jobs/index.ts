import { z } from "zod";
import { sha256 } from "@/lib/platform/config/crypto";
import { afterCommit, db, type Tx } from "@/lib/platform/db";
import { deferIfAsked } from "./defer";
import { flushOutbox } from "./outbox";

export interface UserScoped {
  userId: string;
}

export interface EventType<Data extends UserScoped = UserScoped> {
  name: string;
  schema: z.ZodType<Data>;
}

/** Events leave the server when Inngest runs the functions, so they carry ids and nothing else. */
export function defineEvent<Shape extends z.ZodRawShape = Record<never, never>>(name: string, shape?: Shape) {
  const schema: z.ZodType = z.strictObject({ ...shape, userId: z.string().min(1) });
  return { name, schema } as EventType<UserScoped & z.output<z.ZodObject<Shape & { userId: z.ZodString }>>>;
}

const hashOf = (data: UserScoped) => sha256(JSON.stringify(data));

/** Finds the task that this event is stored as. */
export function taskKey<Data extends UserScoped>(event: EventType<Data>, data: NoInfer<Data>) {
  return { userId: data.userId, event: event.name, key: hashOf(event.schema.parse(data)) };
}

/**
 * Stores a task for each event, in `tx` when given, and dispatches them after the commit. An event that
 * equals a waiting one joins it; one that equals a running one makes it run once more.
 */
export async function sendEvents<Data extends UserScoped>(
  event: EventType<Data>,
  list: NoInfer<Data>[],
  tx: Tx = db(),
): Promise<void> {
  const byKey = new Map(list.map((input) => event.schema.parse(input)).map((data) => [hashOf(data), data]));
  if (byKey.size === 0) return;
  const rows = JSON.stringify([...byKey].map(([key, data]) => ({ key, data })));
  const isDeferred = deferIfAsked(event.name);

  // A deferred event never holds back a run that someone else has asked for.
  await tx.$executeRaw`
    INSERT INTO "Task" (id, "userId", event, data, key, "fencingToken", deferred)
    SELECT gen_random_uuid(), data->>'userId', ${event.name}, data, key, gen_random_uuid(), ${isDeferred}::boolean
    FROM jsonb_to_recordset(${rows}::text::jsonb) AS sent(key text, data jsonb)
    ON CONFLICT ("userId", event, key) DO UPDATE SET
      "rerunRequested" = true, status = 'pending', reason = NULL, "resumeAt" = NULL,
      deferred = excluded.deferred AND ("Task".deferred OR "Task".status <> 'pending'
        OR ("Task"."dispatchedAt" IS NOT NULL AND NOT "Task"."rerunRequested")),
      "fencingToken" = CASE WHEN "Task".status = 'pending' THEN "Task"."fencingToken" ELSE excluded."fencingToken" END,
      "touchedAt" = CASE WHEN "Task".status = 'pending' THEN "Task"."touchedAt" ELSE now() END,
      "dispatchedAt" = CASE WHEN "Task".status = 'pending' THEN "Task"."dispatchedAt" END`;
  if (!isDeferred) afterCommit(tx, flushOutbox);
}

export function sendEvent<Data extends UserScoped>(event: EventType<Data>, data: NoInfer<Data>, tx?: Tx) {
  return sendEvents(event, [data], tx);
}
