import { dismissForwardingRequest } from "@/lib/features/mail";
import { route } from "@/lib/platform/http/route";

export const DELETE = route(
  { summary: "Dismiss Gmail's request to confirm forwarding", access: "user" },
  ({ userId }) => dismissForwardingRequest(userId),
);
