import { route } from "@/lib/http/route";
import { requestRemoval, requestSample } from "@/lib/sample/state";

export const POST = route({ summary: "Load the sample data", access: "user", status: 202 }, ({ userId }) =>
  requestSample(userId),
);

export const DELETE = route(
  { summary: "Remove the sample data, and nothing else", access: "user", status: 202 },
  ({ userId }) => requestRemoval(userId),
);
