import { z } from "zod";
import { AppError, isAppError } from "@/lib/base/errors";
import { engineName, hasModel } from "@/lib/platform/ai/engine";
import { authenticate } from "@/lib/platform/http/authenticate";
import { withDeadline } from "@/lib/platform/http/deadline";
import { route } from "@/lib/platform/http/route";
import { log } from "@/lib/platform/log";
import { countChunks } from "@/lib/platform/recall/chunks";
import { areNotesIndexed } from "@/lib/platform/recall/embed-chunks";

/** A database that hangs is as down as one that refuses. */
const DEADLINE_MS = 5_000;
const NO_ANSWER = "The database is not answering.";

/** A probe sends no token, and a wrong one says nothing about the server's health. */
async function callerOf(request: Request): Promise<string | null> {
  try {
    return await authenticate(request, "open");
  } catch (error) {
    if (isAppError(error)) return null;
    throw error;
  }
}

async function check(request: Request) {
  const userId = await callerOf(request);
  return {
    status: "healthy",
    memory_indexed: await areNotesIndexed(userId),
    chroma_collection_count: userId ? await countChunks(userId) : 0,
    ...(userId && hasModel() && { model: engineName() }),
  };
}

export const GET = route(
  {
    summary: "Say whether the server and its database are up",
    access: "public",
    response: z.object({
      status: z.literal("healthy"),
      memory_indexed: z
        .boolean()
        .describe("False while the caller's notes, or without a token anyone's, wait to be indexed"),
      chroma_collection_count: z.number().describe("The caller's indexed chunks; 0 without a token"),
      model: z.string().optional().describe("The model that is set, if any. Absent without a token"),
    }),
  },
  ({ request }) =>
    withDeadline(check(request), DEADLINE_MS, () => new AppError("unavailable", NO_ANSWER)).catch(
      (err: unknown) => {
        log.error({ err }, "the database did not answer");
        return Response.json({ status: "unhealthy", detail: NO_ANSWER }, { status: 503 });
      },
    ),
);
