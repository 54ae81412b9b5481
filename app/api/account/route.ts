import { z } from "zod";
import { deleteAccount, deletionSchema } from "@/lib/features/account";
import { DELETE_PHRASE } from "@/lib/features/account/contract";
import { followUserCurrency } from "@/lib/features/bank";
import { ratesWanted } from "@/lib/features/spending";
import { refuseUnconfirmed } from "@/lib/platform/auth/guards";
import { findSession } from "@/lib/platform/auth/sessions";
import { route } from "@/lib/platform/http/route";
import { sendEvent } from "@/lib/platform/jobs";
import { preferencesSchema, updatePreferences } from "@/lib/platform/users";

export const PATCH = route(
  {
    summary: "Change the currency or time zone, or turn conversion on",
    access: "user",
    body: preferencesSchema.partial(),
    response: preferencesSchema.extend({
      relabelled: z
        .number()
        .optional()
        .describe("Bank rows whose currency was only assumed, and has followed"),
    }),
  },
  async ({ userId, body }) => {
    const preferences = await updatePreferences(userId, body);
    if (body.convertsCurrencies) await sendEvent(ratesWanted, { userId });
    const relabelled = body.currency ? await followUserCurrency(userId, body.currency) : 0;
    return { ...preferences, ...(relabelled > 0 && { relabelled }) };
  },
);

export const DELETE = route(
  {
    summary: "Delete the account and everything in it. The owner is left with an empty one",
    access: "user",
    body: z.object({ confirm: z.literal(DELETE_PHRASE) }),
    response: deletionSchema,
  },
  async ({ userId, request }) => {
    await refuseUnconfirmed(request);
    return deleteAccount(userId, (await findSession(request.headers))?.id ?? null);
  },
);
