import { generateText, type ModelMessage, Output, type ToolSet } from "ai";
import type { z } from "zod";
import { config } from "@/lib/platform/config";
import { toModelFailure } from "./failure";
import { languageModel } from "./provider";
import { withSchema } from "./schema-text";
import { assertUnderCap, recordUsage } from "./usage";

// Compatible servers differ in which options they accept, so theirs are added in compatible-fetch.ts.
const LOWEST_REASONING = { openai: "none", vertex: "low", compatible: undefined } as const;

interface ModelCall {
  /** Who pays. Null only where there is no database to meter in, as in `keepsake parse`. */
  userId: string | null;
  purpose: string;
  instructions: string;
  signal?: AbortSignal;
  retries?: number;
}

const withPictures = (text: string, jpegs: Uint8Array[]): ModelMessage => ({
  role: "user",
  content: [
    { type: "text", text },
    ...jpegs.map((data) => ({ type: "file" as const, mediaType: "image/jpeg", data })),
  ],
});

export function generateStructured<T>(
  call: ModelCall & { prompt: string; pictures?: Uint8Array[]; schema: z.ZodType<T> },
): Promise<T> {
  const isCompatible = config().model?.provider === "compatible";
  const instructions = isCompatible ? withSchema(call.instructions, call.schema) : call.instructions;
  return callModel({ ...call, instructions }, async (common) => {
    const result = await generateText({
      ...common,
      prompt: call.pictures ? [withPictures(call.prompt, call.pictures)] : call.prompt,
      output: Output.object({ schema: call.schema }),
    });
    return result.output;
  });
}

/** One turn of a tool-calling loop. Store `responseMessages` unchanged: providers sign their parts. */
export function generateTurn<Tools extends ToolSet>(
  call: ModelCall & { messages: ModelMessage[]; tools: Tools },
) {
  return callModel(call, async (common) => {
    const { responseMessages, toolCalls, text } = await generateText({
      ...common,
      messages: call.messages,
      tools: call.tools,
    });
    return { responseMessages, toolCalls, text };
  });
}

async function commonOptions({ instructions, signal, retries = 1 }: ModelCall) {
  const { model, modelTimeoutMs } = config();
  return {
    model: await languageModel(),
    instructions,
    maxRetries: retries,
    abortSignal: signal,
    timeout: modelTimeoutMs,
    reasoning: model ? LOWEST_REASONING[model.provider] : undefined,
    // OpenAI keeps requests for 30 days unless told not to.
    providerOptions: model?.provider === "openai" ? { openai: { store: false } } : undefined,
  };
}

type CommonOptions = Awaited<ReturnType<typeof commonOptions>> & {
  onStepFinish(step: { usage: { inputTokens?: number; outputTokens?: number } }): Promise<void>;
};

async function callModel<T>(call: ModelCall, generate: (common: CommonOptions) => Promise<T>): Promise<T> {
  const { userId, purpose } = call;
  if (userId) await assertUnderCap(userId);
  try {
    return await generate({
      ...(await commonOptions(call)),
      // Metered here, before parsing, because an unusable answer costs as much as a good one.
      async onStepFinish({ usage: { inputTokens = 0, outputTokens = 0 } }) {
        if (userId) await recordUsage({ userId, purpose, inputTokens, outputTokens });
      },
    });
  } catch (error) {
    throw toModelFailure(error);
  }
}
