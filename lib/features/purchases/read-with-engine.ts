import { BUILT_IN, engineName, hasModel } from "@/lib/platform/ai/engine";
import { generateStructured } from "@/lib/platform/ai/generate";
import type { MailMessage } from "@/lib/readers/document/message";
import type { AskModel } from "@/lib/readers/receipt/model/prompt";
import { readReceipt } from "@/lib/readers/receipt/read-receipt";
import type { ReaderSettings } from "@/lib/readers/receipt/reading";
import { mayStateTerms } from "@/lib/readers/terms/may-state-terms";
import { readTerms } from "@/lib/readers/terms/read-terms";

interface ReadOptions extends ReaderSettings {
  /** Who pays for the model. Null where nothing is stored. */
  userId: string | null;
  /** For sample mail, which must cost nothing. */
  withoutModel?: boolean;
}

/** Reads a receipt with the configured engine, and stores nothing. `engine` is null when none saw it. */
export async function readWithEngine(
  message: MailMessage,
  { userId, withoutModel, ...settings }: ReadOptions,
) {
  const ask: AskModel = (call) => generateStructured({ ...call, userId, purpose: "receipt" });
  const { outcome, reader } = await readReceipt(
    message,
    settings,
    hasModel() && !withoutModel ? ask : undefined,
  );
  const terms = reader || mayStateTerms(message) ? await readTerms(message, outcome, settings) : null;
  return { outcome, terms, engine: reader && (reader === "model" ? engineName() : BUILT_IN) };
}
