import { refreshAlerts } from "@/lib/features/alerts";
import { changeCard } from "@/lib/features/loyalty";
import { membershipChangesSchema, membershipSchema } from "@/lib/features/loyalty/contract";
import { idParams, route } from "@/lib/platform/http/route";

export const PATCH = route(
  {
    summary: "Edit, confirm, reject or restore a membership",
    access: "user",
    params: idParams,
    body: membershipChangesSchema,
    response: membershipSchema,
  },
  async ({ userId, params: { id }, body }) => {
    const card = await changeCard({ userId, id }, body);
    await refreshAlerts(userId);
    return card;
  },
);

export const DELETE = route(
  { summary: "Delete a membership, so that no scan brings it back", access: "user", params: idParams },
  async ({ userId, params: { id } }) => {
    await changeCard({ userId, id }, { status: "rejected" });
    await refreshAlerts(userId);
  },
);
