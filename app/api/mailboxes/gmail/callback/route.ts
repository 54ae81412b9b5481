import { route } from "@/lib/http/route";
import { returnFromConsent } from "@/lib/mail/gmail/consent";

export const GET = route(
  { summary: "Return from Google's consent screen", access: "user", status: 303 },
  returnFromConsent,
);
