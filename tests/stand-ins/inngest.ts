// An Inngest server that drives the real SDK: it takes registrations and events over HTTP, and makes signed calls,
// one for each step. Like the real one, it keeps its queue and the ids that it has seen in memory.
import { createHmac, randomUUID } from "node:crypto";
import { json as readJson } from "node:stream/consumers";
import { listen } from "@/server/listen";

const SIGNING_KEY = "abcd";
const ORIGIN = "http://app.example";

interface Run {
  id: string;
  definition;
  event;
  steps: Record<string, unknown>;
  attempt: number;
  isActive: boolean;
}

const keyOf = (run: Run, key?: string) => key?.split(".").reduce((value, field) => value?.[field], run);

/** What is signed is canonical JSON. */
const sortKeys = (_: string, value: unknown) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

export async function startInngest() {
  let runs: Run[] = [];
  const seenIds = new Set<string>();
  const calls = new Set<Promise<void>>();
  const { server, port, drain } = await listen("127.0.0.1", 0);

  const inngest = {
    env: {
      INNGEST_EVENT_KEY: "key",
      INNGEST_SIGNING_KEY: SIGNING_KEY,
      INNGEST_BASE_URL: `http://127.0.0.1:${port}`,
      INNGEST_SERVE_ORIGIN: ORIGIN,
    },
    /** The app's /api/inngest. While it is unset, runs stay queued. */
    app: undefined as ((request: Request) => Promise<Response>) | undefined,
    functions: [],
    /** What Inngest charges for: each run, and each try of a step. */
    executions: 0,
    eventsReceived: 0,
    queued: () => runs.length,
    advance,
    /** Without a store of its own it forgets the functions too. */
    restart() {
      runs = [];
      seenIds.clear();
      inngest.functions = [];
    },
    /** As Cancel in its dashboard does: the runs go, and their ids stay known. */
    cancelAll() {
      runs = [];
    },
    async stop() {
      inngest.app = undefined;
      await Promise.all(calls);
      await drain();
    },
  };

  function start(definition, event): void {
    inngest.executions += 1;
    runs.push({ id: randomUUID(), definition, event, steps: {}, attempt: 0, isActive: false });
  }

  function hasRoom(run: Run): boolean {
    const active = runs.filter(({ isActive, definition }) => isActive && definition.id === run.definition.id);
    return [run.definition.concurrency ?? []]
      .flat()
      .map((rule) => (typeof rule === "number" ? { limit: rule } : rule))
      .every(
        ({ limit, key }) => active.filter((other) => keyOf(other, key) === keyOf(run, key)).length < limit,
      );
  }

  function advance(): void {
    for (const run of runs) {
      if (!inngest.app || run.isActive || !hasRoom(run)) continue;
      run.isActive = true;
      const call = callApp(run).then((isOver) => {
        calls.delete(call);
        run.isActive = false;
        if (isOver) runs = runs.filter((other) => other !== run);
        advance();
      });
      calls.add(call);
    }
  }

  /** True when the run has ended. */
  async function callApp(run: Run): Promise<boolean> {
    const { definition, event, steps, attempt } = run;
    const retries = definition.steps.step.retries.attempts;
    const stack = Object.keys(steps);
    const ctx = {
      run_id: run.id,
      attempt,
      max_attempts: retries + 1,
      stack: { stack, current: stack.length },
    };
    const body = JSON.stringify({ event, events: [event], steps, ctx, version: 2 }, sortKeys);
    const time = Math.round(Date.now() / 1000);
    const signature = createHmac("sha256", SIGNING_KEY).update(`${body}${time}`).digest("hex");
    const url = new URL(definition.steps.step.runtime.url);
    const headers = {
      host: url.host,
      "content-type": "application/json",
      "x-inngest-signature": `t=${time}&s=${signature}`,
    };
    const response = await inngest.app(new Request(url, { method: "POST", headers, body }));
    const reply = await response.json();
    const mayRetry = attempt < retries && response.headers.get("x-inngest-no-retry") !== "true";

    if (response.status === 200) return true;
    if (response.status === 206) {
      const [{ op, id, data, error }] = reply;
      if (op === "RunComplete") return true;
      inngest.executions += 1;
      const isRetried = op === "StepError" && mayRetry;
      run.attempt = isRetried ? attempt + 1 : 0;
      if (!isRetried) steps[id] = error ? { error } : { data: data ?? null };
      return false;
    }
    run.attempt += 1;
    if (mayRetry) return false;
    const onFailure = inngest.functions.find(({ id }) => id === `${definition.id}-failure`);
    const data = { function_id: definition.id, run_id: run.id, error: reply, event };
    if (onFailure) start(onFailure, { name: "inngest/function.failed", data });
    return true;
  }

  server.on("request", async (request, response) => {
    const body = await readJson(request);
    if (request.url.startsWith("/fn/register")) inngest.functions = body.functions;
    for (const event of request.url === "/e/key" ? body : []) {
      inngest.eventsReceived += 1;
      const definition = inngest.functions.find(({ triggers }) => triggers[0].event === event.name);
      if (!definition || seenIds.has(event.id)) continue;
      seenIds.add(event.id);
      start(definition, event);
    }
    response.end(JSON.stringify({ status: 200, ok: true, ids: [] }));
    advance();
  });
  return inngest;
}
