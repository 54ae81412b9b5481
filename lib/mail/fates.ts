import { db } from "@/lib/db";
import type { MailFate } from "./contract";

export function listFates(userId: string, emailIds: string[]): Promise<MailFate[]> {
  return db().email.findMany({
    where: { userId, id: { in: emailIds } },
    select: { id: true, fate: true, fateReason: true },
  });
}
