import { z } from "zod";
import { defineEvent } from "@/lib/platform/jobs";

/** Has all of the user's waiting documents read, or with `documentId` that one, whatever became of it before. */
export const documentReceived = defineEvent("document/received", { documentId: z.string().optional() });

export const documentsHidden = defineEvent("document/hidden");

/** One task reads all the mail from loyalty programs that has come since the last. */
export const cardNewsReceived = defineEvent("document/card-news-received");
