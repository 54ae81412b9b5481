import { z } from "zod";
import { countOf, formatCount } from "@/lib/base/counts";
import { serverNameSchema } from "@/lib/base/server-name";
import type { HeldMail } from "@/lib/features/documents/contract";

export { exportHostOf, isMicrosoftAddress, providerOf } from "./imap/providers";

export function describeCost({ count, engine, tokens, costUsd }: HeldMail): string {
  const mails = countOf(count, "mail");
  const usage = `about ${formatCount(tokens)} tokens`;
  const price =
    costUsd === null ? "" : `, or ${costUsd < 0.01 ? "less than $0.01" : `$${costUsd.toFixed(2)}`}`;
  return `Reading ${mails} with ${engine} takes ${usage}${price}.`;
}

export const backfillMonthsSchema = z.coerce
  .number()
  .int()
  .min(0)
  .max(480)
  .describe("How far back to fetch.");

const singleLine = (what: string) =>
  z
    .string()
    .min(1, `Enter the ${what}.`)
    .max(255)
    .regex(/^\P{Cc}*$/u, `The ${what} cannot hold control characters.`);

export const imapAccountSchema = z.object({
  host: serverNameSchema("imap.example.com"),
  port: z.number().int().min(1).max(65_535).default(993),
  security: z.enum(["tls", "starttls"]).default("tls"),
  username: z.string().trim().pipe(singleLine("user name")),
  password: singleLine("app password"),
});
export type ImapAccount = z.infer<typeof imapAccountSchema>;

export const imapServerSchema = imapAccountSchema.omit({ password: true });
export type ImapServer = z.infer<typeof imapServerSchema>;

export const folderProblemsSchema = z.array(
  z.object({
    folder: z.string(),
    reason: z.string(),
    shownFrom: z.iso
      .datetime()
      .nullable()
      .describe("The server shows none of its mail from before this. Null when it cannot be read at all."),
  }),
);
export type FolderProblem = z.infer<typeof folderProblemsSchema>[number];

export const mailboxSchema = z.object({
  id: z.string(),
  kind: z.enum(["gmail", "imap"]),
  address: z.string(),
  health: z.enum(["ok", "syncing", "failing", "reconnect"]),
  problem: z.string().nullable(),
  pausedUntil: z.iso.datetime().nullable().describe("The provider is turning requests away until then."),
  lastSyncedAt: z.iso.datetime().nullable(),
  coveredFrom: z.iso.datetime().describe("The start of the period that has been fetched in full."),
  folderProblems: folderProblemsSchema,
  refused: z
    .object({ count: z.number(), messages: z.array(z.object({ label: z.string(), reason: z.string() })) })
    .describe("Messages that the server would not give, and the first of them. A sync tries them again."),
  backfill: z
    .object({ total: z.number(), checked: z.number(), kept: z.number(), isRunning: z.boolean() })
    .nullable()
    .describe("The latest fetch of past mail. Its total is 0 until the mailbox has been listed."),
  server: imapServerSchema.nullable(),
});
export type MailboxStatus = z.infer<typeof mailboxSchema>;

export const inboundSchema = z.object({
  address: z.string().nullable().describe("Null until the server has an inbound domain."),
  lastMailAt: z.iso.datetime().nullable(),
  forwarding: z
    .object({ link: z.string().nullable(), code: z.string().nullable(), account: z.string().nullable() })
    .nullable()
    .describe("Gmail's pending request to confirm forwarding."),
});
export type InboundStatus = z.infer<typeof inboundSchema>;

export const mboxSummarySchema = z.object({
  messages: z.number(),
  kept: z.number().describe("New mail that may be a receipt or is from a loyalty program."),
  duplicates: z.number().describe("Such mail that was here already."),
  skipped: z.number(),
  sent: z.number().describe("Skipped mail that looks like a receipt, but that you wrote to others."),
  unreadable: z.number(),
  held: z.number().describe("Kept mail that waits for a yes to the cost of reading it."),
  problems: z.array(z.string()).describe("Why the first few unreadable messages are so."),
});
export type MboxSummary = z.infer<typeof mboxSummarySchema>;

export const consentProblemSchema = z.enum([
  "not-set-up",
  "expired",
  "denied",
  "unticked",
  "refused",
  "no-gmail",
  "too-many",
  "unavailable",
]);
export type ConsentProblem = z.infer<typeof consentProblemSchema>;

/** Where a browser goes to connect Gmail. */
export function gmailConnectPath(
  wish: { months?: number; address?: string; thenScan?: boolean } = {},
): string {
  const query = new URLSearchParams({
    months: String(wish.months ?? 0),
    ...(wish.address && { address: wish.address }),
  });
  return `/api/mailboxes/gmail/connect?${query}${wish.thenScan ? "&then=scan" : ""}`;
}

export const isBroken = ({ health }: MailboxStatus): boolean =>
  health === "reconnect" || health === "failing";
