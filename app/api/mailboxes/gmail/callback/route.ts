import { returnFromConsent } from "@/lib/features/mail";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  { summary: "Return from Google's consent screen", access: "user", status: 303 },
  returnFromConsent,
);
