import { route } from "@/lib/http/route";
import { dismissForwardingRequest } from "@/lib/mail/inbound/address";

export const DELETE = route(
  { summary: "Dismiss Gmail's request to confirm forwarding", access: "user" },
  ({ userId }) => dismissForwardingRequest(userId),
);
