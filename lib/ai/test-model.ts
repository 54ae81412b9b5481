import { z } from "zod";
import { AppError } from "@/lib/errors";
import { hasModel } from "./engine";
import { generateStructured } from "./generate";

/** Proves the whole path that real work takes, structured output included, and times it. */
export async function testModel(userId: string): Promise<{ milliseconds: number }> {
  if (!hasModel()) throw new AppError("conflict", "No model is set: Keepsake is using its built-in engine.");
  const started = performance.now();
  const { total } = await generateStructured({
    userId,
    purpose: "test",
    instructions: "Give the receipt's total as a decimal string.",
    prompt: "Tea 3.50\nScone 2.25\nTotal 5.75",
    schema: z.object({ total: z.string() }),
    retries: 0,
  });
  if (!total.includes("5.75"))
    throw new AppError("unavailable", "The model answered, but misread a three-line receipt.");
  return { milliseconds: Math.round(performance.now() - started) };
}
