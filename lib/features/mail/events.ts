import { z } from "zod";
import { defineEvent } from "@/lib/platform/jobs";

export const mailboxSyncRequested = defineEvent("mailbox/sync-requested", { mailboxId: z.string() });

export const mailboxDisconnected = defineEvent("mailbox/disconnected");

/** The user is back from the Google consent screen that "Login and Run" sent them to. */
export const gmailConnectedForScan = defineEvent("mailbox/connected-for-scan");
