import { route } from "@/lib/http/route";
import { preferencesSchema, updatePreferences } from "@/lib/users";

export const PATCH = route(
  {
    summary: "Change the currency or time zone",
    access: "user",
    body: preferencesSchema.partial(),
    response: preferencesSchema,
  },
  ({ userId, body }) => updatePreferences(userId, body),
);
