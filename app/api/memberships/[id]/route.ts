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
  ({ userId, params: { id }, body }) => changeCard({ userId, id }, body),
);

export const DELETE = route(
  { summary: "Delete a membership, so that no scan brings it back", access: "user", params: idParams },
  async ({ userId, params: { id } }) => {
    await changeCard({ userId, id }, { status: "rejected" });
  },
);
