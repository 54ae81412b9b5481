import { z } from "zod";
import { defineEvent } from "@/lib/platform/jobs";

export const bankSyncRequested = defineEvent("bank/sync-requested", { connectionId: z.string() });

export interface ConnectionRef {
  userId: string;
  connectionId: string;
}
