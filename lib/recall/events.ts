import { defineEvent } from "@/lib/events";

export const chunksChanged = defineEvent("recall/chunks-changed");
