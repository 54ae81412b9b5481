import { z } from "zod";
import { AppError } from "@/lib/base/errors";
import { readWithEngine } from "@/lib/features/purchases";
import { hasModel } from "@/lib/platform/ai/engine";
import { generateStructured } from "@/lib/platform/ai/generate";
import { embedQuery } from "@/lib/platform/recall/search";
import { parseSavedFile } from "@/lib/readers/document/parse-saved-file";

const RECEIPT = "Your receipt\nTea $3.50\nScone $2.25\nTotal paid $5.75";
const TOTAL = "5.75";

async function totalByModel(userId: string): Promise<string> {
  const { total } = await generateStructured({
    userId,
    purpose: "test",
    instructions: "Give the receipt's total as a decimal string.",
    prompt: RECEIPT,
    schema: z.object({ total: z.string() }),
    retries: 0,
  });
  return total;
}

async function totalBuiltIn(userId: string): Promise<string | null> {
  const message = await parseSavedFile(Buffer.from(RECEIPT));
  const { outcome } = await readWithEngine(message, { userId, currency: "USD", timeZone: "UTC" });
  return outcome.kind === "purchase" ? outcome.total : null;
}

/** Has the engine in use read a small receipt and the embedder index it, as real work does, and times both. */
export async function testEngine(userId: string): Promise<{ milliseconds: number }> {
  const started = performance.now();
  const total = await (hasModel() ? totalByModel(userId) : totalBuiltIn(userId));
  if (!total?.includes(TOTAL))
    throw new AppError("unavailable", "The engine answered, but misread a four-line receipt.");
  await embedQuery({ userId, text: RECEIPT });
  return { milliseconds: Math.round(performance.now() - started) };
}
