import { z } from "zod";
import { refreshAlerts } from "@/lib/features/alerts";
import { addCard, listCardsAfter } from "@/lib/features/loyalty";
import { membershipSchema, newMembershipSchema } from "@/lib/features/loyalty/contract";
import { decodeCursor, pageOf, pageQuery, toPage } from "@/lib/platform/http/pages";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  {
    summary: "List loyalty memberships",
    access: "user",
    query: pageQuery,
    response: pageOf(membershipSchema),
  },
  async ({ userId, query: { limit, cursor } }) => {
    const afterId = decodeCursor(cursor, z.string()) ?? undefined;
    return toPage(await listCardsAfter({ userId, afterId, take: limit + 1 }), limit, ({ id }) => id);
  },
);

export const POST = route(
  {
    summary: "Add a membership by hand",
    access: "user",
    body: newMembershipSchema,
    response: membershipSchema,
    status: 201,
  },
  async ({ userId, body }) => {
    const card = await addCard(userId, body);
    await refreshAlerts(userId);
    return card;
  },
);
