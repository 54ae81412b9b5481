import { Inngest, NonRetriableError, StepError } from "inngest";
import { serve } from "inngest/edge";
import type { Config } from "@/lib/config";
import { messageOf } from "@/lib/errors";
import { log } from "@/lib/log";
import { type AnyFunction, isSchedule } from "./define";
import { execute, giveUp, isRetriable, type RunStep, STEP_RETRIES, startOver, toDelivery } from "./execute";
import type { Runner } from "./runner";

type InngestSettings = NonNullable<Config["inngest"]>;

const CATCH_UP_MS = 15_000;

/** What a run ends with when the work itself is at fault. Any other message is of a lost database or a stopped app. */
const OWN_FAULTS = ["retry", "failed"];

export function createInngest({ eventKey, signingKey, baseUrl }: InngestSettings): Inngest {
  return new Inngest({ id: "keepsake", eventKey, signingKey, baseUrl, isDev: false, aiMetadata: false });
}

export function toInngestFunction(client: Inngest, definition: AnyFunction) {
  return client.createFunction(
    {
      id: definition.id,
      retries: STEP_RETRIES,
      triggers: [isSchedule(definition) ? { cron: definition.cron } : { event: definition.event.name }],
      concurrency: isSchedule(definition) ? 1 : (definition.concurrency ?? 1),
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
        if (err instanceof StepError) throw err;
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
    functions: definitions.map((definition) => toInngestFunction(client, definition)),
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
export function startHostedRunner(settings: InngestSettings, definitions: AnyFunction[]): Runner {
  const client = createInngest(settings);
  let isRegistered = false;

  // Inngest drops events that no function of its own listens for, so this comes first.
  async function ensureRegistered(): Promise<void> {
    if (!isRegistered) await register(settings, definitions);
    isRegistered = true;
  }
  // Schedules start only once Inngest knows of them, and it may come up after the app.
  const catchUp = () =>
    ensureRegistered().catch((err: unknown) => log.warn({ err }, "cannot register with Inngest"));
  const timer = setInterval(catchUp, CATCH_UP_MS);
  void catchUp();

  return {
    async dispatch(tasks) {
      await ensureRegistered();
      await client.send(tasks.map((task) => ({ id: task.ticket, name: task.event, data: toDelivery(task) })));
    },
    stop: async () => clearInterval(timer),
  };
}
