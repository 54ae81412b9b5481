import { Inngest, NonRetriableError } from "inngest";
import type { Config } from "@/lib/config";
import { messageOf } from "@/lib/errors";
import { type AnyFunction, isSchedule } from "./define";
import { execute, giveUp, isRetriable, type RunStep, STEP_RETRIES, toDelivery } from "./execute";
import type { Runner } from "./runner";

export function createInngest({ eventKey, signingKey, baseUrl }: NonNullable<Config["inngest"]>): Inngest {
  return new Inngest({ id: "keepsake", eventKey, signingKey, baseUrl, isDev: false, aiMetadata: false });
}

export function toInngestFunction(client: Inngest, definition: AnyFunction) {
  return client.createFunction(
    {
      id: definition.id,
      retries: STEP_RETRIES,
      triggers: [isSchedule(definition) ? { cron: definition.cron } : { event: definition.event.name }],
      concurrency: isSchedule(definition) ? 1 : (definition.concurrency ?? 1),
      onFailure: ({ event }) => giveUp(definition, event.data.event.data),
    },
    async ({ event, step }) => {
      const runStep = (id: string, work: () => unknown) =>
        step.run(id, async () => {
          try {
            return await work();
          } catch (error) {
            throw isRetriable(error) ? error : new NonRetriableError(messageOf(error));
          }
        });
      // Inngest types a result as its JSON form, which for ids and counts is the same.
      await execute(definition, event.data, runStep as RunStep);
    },
  );
}

/** Inngest calls /api/inngest to run the functions, so all there is to do here is send it the events. */
export function startHostedRunner(client: Inngest): Runner {
  return {
    async dispatch(tasks) {
      await client.send(tasks.map((task) => ({ id: task.ticket, name: task.event, data: toDelivery(task) })));
    },
    stop: async () => {},
  };
}
