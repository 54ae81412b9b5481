import { z } from "zod";
import { defineEvent } from "@/lib/platform/jobs";

/** Has all of the user's waiting mail read, or with `emailId` that one mail, whatever became of it before. */
export const mailReceived = defineEvent("mail/received", { emailId: z.string().optional() });

export const mailboxSyncRequested = defineEvent("mailbox/sync-requested", { mailboxId: z.string() });

export const mailboxDisconnected = defineEvent("mailbox/disconnected");

/** The user is back from the Google consent screen that "Login and Run" sent them to. */
export const gmailConnectedForScan = defineEvent("mailbox/connected-for-scan");
