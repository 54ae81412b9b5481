import type { MailFate } from "@/lib/features/mail/contract";
import { db } from "@/lib/platform/db";

export function listFates(userId: string, emailIds: string[]): Promise<MailFate[]> {
  return db().email.findMany({
    where: { userId, id: { in: emailIds } },
    select: { id: true, fate: true, fateReason: true },
  });
}
