import type { EventType, UserScoped } from "@/lib/platform/jobs";

/** All that a function may ask of its runner, so that Inngest and pg-boss can both provide it. */
export interface Steps {
  /** Runs at least once, and not again after it succeeds. The result is stored as JSON: return ids only. */
  run<T>(id: string, work: () => T | Promise<T>): Promise<T>;
  sendEvent<Data extends UserScoped>(id: string, event: EventType<Data>, data: NoInfer<Data>): Promise<void>;
}

export interface DurableFunction<Data extends UserScoped = UserScoped> {
  id: string;
  event: EventType<Data>;
  /** What the user is told this work is, as in "Reading a receipt failed". */
  activity: string;
  /** How many runs may go at once; 1 by default. A user has one of them at most. */
  concurrency?: number;
  /** Inngest replays this body after every step, so side effects belong inside steps. */
  run(context: { data: Data; step: Steps }): Promise<unknown>;
  onFailure?(context: { data: Data; reason: string }): Promise<unknown>;
  /** For a function whose one task works through many items: how many wait, and what Dismiss does to them. */
  backlog?: {
    count(userId: string): Promise<number>;
    giveUp(userId: string, reason: string): Promise<void>;
  };
}

/** A chore. It runs on pg-boss under either runner, on one instance for each tick. */
interface Schedule {
  id: string;
  /** Five cron fields, in UTC. */
  cron: string;
  run(context: { step: Steps }): Promise<unknown>;
}

export type AnyFunction = DurableFunction | Schedule;

export const defineFunction = <Data extends UserScoped>(definition: DurableFunction<Data>) => definition;
export const defineSchedule = (definition: Schedule) => definition;
export const isSchedule = (definition: AnyFunction): definition is Schedule => "cron" in definition;
