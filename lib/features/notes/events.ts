import { defineEvent } from "@/lib/platform/jobs";

/** A note holds lines that are for the model to read. */
export const linesChanged = defineEvent("notes/lines-changed");
