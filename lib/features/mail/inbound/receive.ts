import { MEGABYTE } from "@/lib/base/bytes";
import { storeDocument } from "@/lib/features/documents";
import { db } from "@/lib/platform/db";
import { rateLimit } from "@/lib/platform/http/rate-limit";
import { parseMessage } from "@/lib/readers/document/parse-message";
import type { Delivery } from "@/lib/readers/webhook/delivery";
import { FORWARDING_SENDER, readForwardingRequest } from "@/lib/readers/webhook/forwarding";
import { ownersOf } from "./address";

/** Room for Postmark's 35 MB of attachments in base64, twice when it adds the raw message. */
export const MAX_WEBHOOK_BYTES = 100 * MEGABYTE;
const FORWARDING_REQUEST_MAX_BYTES = 64 * 1024;
const MAILS_PER_MINUTE = 6_000;

/** Returns once the mail is stored. False when it is addressed to nobody here. */
export async function receiveMail(
  source: "postmark" | "sendgrid",
  { recipients, raw }: Delivery,
): Promise<boolean> {
  const userIds = await ownersOf(recipients);
  if (userIds.length === 0) return false;
  const request = await forwardingRequestIn(raw);
  for (const userId of userIds) {
    await rateLimit({ name: "inbound mails", key: userId, perMinute: MAILS_PER_MINUTE });
    if (!request) {
      await storeDocument({ userId, raw, source });
      continue;
    }
    const { link, code, account } = request;
    await db().inboundAddress.update({
      where: { userId },
      data: { forwardingLink: link, forwardingCode: code, forwardingAccount: account },
    });
    const statusReason = "Gmail asks you to confirm forwarding, in Settings → Mail.";
    await storeDocument({ userId, raw, source, status: "not_a_purchase", statusReason });
  }
  return true;
}

async function forwardingRequestIn(raw: Uint8Array) {
  if (raw.length > FORWARDING_REQUEST_MAX_BYTES || !Buffer.from(raw).includes(FORWARDING_SENDER)) return null;
  return parseMessage(raw).then(readForwardingRequest, () => null);
}
