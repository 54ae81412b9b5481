import { z } from "zod";

export const NOTE_NAMES = ["Goals.md", "Budget.md", "State.md", "Behavior.md"] as const;

export const noteNameSchema = z.enum(NOTE_NAMES);

export type NoteName = (typeof NOTE_NAMES)[number];

/** The Markdown of each note. A missing note reads as an empty one. */
export type Notes = Partial<Record<NoteName, string>>;
