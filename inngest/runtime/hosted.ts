import { Inngest, NonRetriableError, StepError } from "inngest";
import { serve } from "inngest/edge";
import { messageOf } from "@/lib/base/errors";
import type { Config } from "@/lib/platform/config";
import { type Dispatcher, SILENCE_SECONDS } from "@/lib/platform/jobs/outbox";
import { log } from "@/lib/platform/log";
import { type AnyFunction, type DurableFunction, isSchedule } from "./define";
import {
  execute,
  giveUp,
  isInterruption,
  isRetriable,
  type RunStep,
  STEP_RETRIES,
  startOver,
  toDelivery,
} from "./execute";

type InngestSettings = NonNullable<Config["inngest"]>;

/** What a run ends with when the work itself is at fault. Any other message is of a lost database or a stopped app. */
const OWN_FAULTS = ["retry", "failed"];

export function createInngest({ eventKey, signingKey, baseUrl }: InngestSettings): Inngest {
  return new Inngest({ id: "keepsake", eventKey, signingKey, baseUrl, isDev: false, aiMetadata: false });
}

export function toInngestFunction(client: Inngest, definition: DurableFunction) {
  return client.createFunction(
    {
      id: definition.id,
      retries: STEP_RETRIES,
      triggers: [{ event: definition.event.name }],
      concurrency: [{ limit: definition.concurrency ?? 1 }, { limit: 1, key: "event.data.input.userId" }],
      onFailure: ({ event, error }) =>
        (OWN_FAULTS.includes(error.message) ? giveUp : startOver)(definition, event.data.event.data),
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
      await execute(definition, event.data, runStep as RunStep).catch((err: unknown) => {
        if (err instanceof StepError || isInterruption(err)) throw err;
        log.error({ err, functionId: definition.id }, "function failed");
        throw new NonRetriableError("failed");
      });
    },
  );
}

/** What /api/inngest answers with. Only the app's own call to register itself may go unsigned. */
export function createInngestHandler(
  settings: InngestSettings,
  definitions: AnyFunction[],
  { signed = true } = {},
) {
  const client = createInngest(settings);
  return serve({
    client,
    functions: definitions.flatMap((one) => (isSchedule(one) ? [] : toInngestFunction(client, one))),
    serveOrigin: settings.serveOrigin,
    enableUnauthedSync: !signed,
  });
}

async function register(settings: InngestSettings, definitions: AnyFunction[]): Promise<void> {
  const handle = createInngestHandler(settings, definitions, { signed: false });
  const url = new URL("/api/inngest", settings.serveOrigin);
  const response = await handle(new Request(url, { method: "PUT", headers: { host: url.host } }));
  if (!response.ok) throw new Error(`Inngest answered ${response.status}`);
}

/** Inngest calls /api/inngest to run the functions. What is left is to tell it of them, and send it the events. */
export function connectToInngest(settings: InngestSettings, definitions: AnyFunction[]): Dispatcher {
  const client = createInngest(settings);
  const tryToRegister = () =>
    register(settings, definitions).then(
      () => true,
      (err: unknown) => {
        log.warn({ err }, "cannot register with Inngest");
        return false;
      },
    );
  let isRegistered = tryToRegister();

  return async (tasks) => {
    // Inngest drops events that no function of its own listens for, and a self-hosted one may restart empty.
    const mayHaveForgotten =
      settings.baseUrl &&
      tasks.some(({ touchedAt }) => Date.now() - touchedAt.getTime() > SILENCE_SECONDS * 1000);
    if (!(await isRegistered) || mayHaveForgotten) isRegistered = tryToRegister();
    if (!(await isRegistered)) throw new Error("The functions are not registered with Inngest");
    // Inngest runs an id once. It keeps the ids with its queue, so it runs a repeat only if it has lost both.
    await client.send(
      tasks.map((task) => ({ id: task.fencingToken, name: task.event, data: toDelivery(task) })),
    );
  };
}
