import { readWithEngine } from "@/lib/features/purchases";
import { BUILT_IN } from "@/lib/platform/ai/engine";
import { MailboxOwner, SENT_TO_OTHERS } from "@/lib/readers/document/mailbox-owner";
import type { MailMessage } from "@/lib/readers/document/message";
import { paperMessage } from "@/lib/readers/document/paper";
import { parseMessage } from "@/lib/readers/document/parse-message";
import { parseSavedFile } from "@/lib/readers/document/parse-saved-file";
import { invoicesToSplit } from "@/lib/readers/document/several-invoices";
import type { PaperFile } from "@/lib/readers/file/paper-file";
import { isBadFile } from "@/lib/readers/file/unpack";
import { findMemberships } from "@/lib/readers/loyalty/find-memberships";

const SENT = { outcome: { kind: "none", reason: SENT_TO_OTHERS }, engine: null } as const;

/** With no account at hand, only the mail's own headers say whose it is. */
function isSent(message: MailMessage): boolean {
  const owner = new MailboxOwner([]);
  owner.learnFrom(message);
  return owner.sentToOthers(message);
}

async function readingJson(message: MailMessage, currency: string) {
  const { outcome, engine } = isSent(message)
    ? SENT
    : await readWithEngine(message, { userId: null, currency, timeZone: "UTC" });
  const found = outcome.kind === "purchase" || outcome.kind === "refund" ? outcome : null;
  const loyalty = findMemberships(message);
  return {
    type: "email",
    kind: found?.kind ?? "none",
    merchant: found?.merchant ?? null,
    total: found?.total ?? null,
    currency: found?.currency ?? null,
    date: found?.date ?? null,
    orderId: found?.orderId ?? null,
    items: found?.items ?? [],
    confidence: found?.confidence ?? 0,
    engine: engine ?? BUILT_IN,
    memberships: loyalty.flatMap(({ kind, ...membership }) => (kind === "hotel" ? membership : [])),
    loyalty,
    ...(found && {
      description: found.description,
      emailContext: found.emailContext,
      paidWith: found.paidWith,
      payLater: found.payLater,
    }),
    ...(outcome.kind === "cancellation" && { cancels: outcome.orderId }),
    reason: outcome.kind === "none" ? outcome.reason : outcome.doubt,
  };
}

/** A mail with several invoices reads as its first, and lists them all under `invoices`. */
export async function mailJson(bytes: Uint8Array, { currency = "USD" }: { currency?: string }) {
  const message = await parseSavedFile(bytes);
  const invoices = [];
  for (const raw of isSent(message) ? [] : await invoicesToSplit(message)) {
    const line = await readingJson(await parseMessage(raw), currency).catch((error: unknown) =>
      isBadFile(error) ? { type: "error", code: error.code, message: error.message } : Promise.reject(error),
    );
    invoices.push(line);
  }
  return invoices[0] ? { ...invoices[0], invoices } : readingJson(message, currency);
}

export async function paperJson({ kind, raw }: PaperFile, { currency = "USD" }: { currency?: string }) {
  return { ...(await readingJson(paperMessage(kind, raw), currency)), type: "document" };
}
