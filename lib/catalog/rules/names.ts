import { z } from "zod";
import { AppError } from "@/lib/base/errors";

export const NOTE_NAMES = ["Goals.md", "Budget.md", "State.md", "Behavior.md"] as const;

export const noteNameSchema = z.enum(NOTE_NAMES);

export type NoteName = (typeof NOTE_NAMES)[number];

/** The Markdown of each note. A missing note reads as an empty one. */
export type Notes = Partial<Record<NoteName, string>>;

export function noteNamed(given: string): NoteName {
  const name = NOTE_NAMES.find((own) => own === given);
  if (!name)
    throw new AppError("not_found", `There is no such note. The notes are ${NOTE_NAMES.join(", ")}.`);
  return name;
}
