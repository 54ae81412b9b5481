import { AppError, isAppError } from "@/lib/base/errors";
import { hasModel } from "@/lib/platform/ai/engine";
import { toStream } from "@/lib/platform/http/download";
import { rateLimit } from "@/lib/platform/http/rate-limit";
import { route } from "@/lib/platform/http/route";
import { log } from "@/lib/platform/log";
import { getUser } from "@/lib/platform/users";
import { ask } from "@/lib/tools/ask/ask";
import { type AskEvent, askSchema } from "@/lib/tools/ask/contract";

const TYPE = "application/x-ndjson";

async function* linesOf(events: AsyncIterable<AskEvent>, signal: AbortSignal): AsyncGenerator<Uint8Array> {
  const line = (event: AskEvent) => Buffer.from(`${JSON.stringify(event)}\n`);
  try {
    for await (const event of events) yield line(event);
  } catch (err) {
    if (signal.aborted) return;
    if (!isAppError(err)) log.error({ err }, "a question failed");
    yield line({
      failure: isAppError(err)
        ? err.message
        : "Something unexpected went wrong. The server's log says where.",
    });
  }
}

export const POST = route(
  {
    summary: "Ask the model about your purchases. Each line is a tool in use, the answer, or a failure",
    access: "user",
    body: askSchema,
    gives: [TYPE],
  },
  async ({ userId, body, request: { signal } }) => {
    if (!hasModel())
      throw new AppError("conflict", "Asking needs a model. Add one in Settings, or connect an assistant.");
    await rateLimit({ name: "questions", key: userId, perMinute: 30 });
    const lines = linesOf(ask(await getUser(userId), body, signal), signal);
    // A compressing proxy would hold the lines back.
    return new Response(toStream(lines), {
      headers: { "content-type": TYPE, "cache-control": "no-store, no-transform" },
    });
  },
);
