import { defineEvent } from "@/lib/platform/jobs";

/** One event for loading and removing: runs of one task never overlap, so neither can cut across the other. */
export const sampleChanged = defineEvent("sample/changed");
