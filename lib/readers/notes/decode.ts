import { decodeText } from "@/lib/base/decode";
import { AppError } from "@/lib/base/errors";

/** A note as any editor saves it. */
export function decodeNote(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (text === null || text.includes("\0"))
    throw new AppError("unreadable", "A note must be text, and this is not.");
  return text;
}
