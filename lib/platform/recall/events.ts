import { defineEvent } from "@/lib/platform/jobs";

export const chunksChanged = defineEvent("recall/chunks-changed");
