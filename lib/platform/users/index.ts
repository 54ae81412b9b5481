import { z } from "zod";
import { notFound } from "@/lib/base/errors";
import { currencySchema } from "@/lib/base/money";
import { db } from "@/lib/platform/db";
import type { User } from "@/lib/platform/db/generated/client";

export const OWNER_ID = "owner";

/** The best first guess: most people run Keepsake on their own computer. */
export const serverTimeZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC";

export async function ensureOwner(): Promise<void> {
  await db().user.createMany({
    data: { id: OWNER_ID, isOwner: true, timeZone: serverTimeZone() },
    skipDuplicates: true,
  });
}

export async function getUser(userId: string): Promise<User> {
  const user = await db().user.findUnique({ where: { id: userId } });
  if (!user) throw notFound("user");
  return user;
}

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat("en", { timeZone });
    return true;
  } catch {
    return false;
  }
}

export const preferencesSchema = z.object({
  currency: currencySchema,
  timeZone: z.string().refine(isTimeZone, "Expected a time zone name, such as Europe/Paris"),
  convertsCurrencies: z
    .boolean()
    .describe("Reports add up all currencies, at the European Central Bank's rates"),
});

export async function updatePreferences(userId: string, changes: Partial<z.infer<typeof preferencesSchema>>) {
  return db().user.update({
    where: { id: userId },
    data: changes,
    select: { currency: true, timeZone: true, convertsCurrencies: true },
  });
}
