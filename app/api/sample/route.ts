import { findSample, requestRemoval, requestSample, sampleStateSchema } from "@/lib/features/sample";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  {
    summary: "Say whether the sample data is there, or was removed by your own",
    access: "user",
    response: sampleStateSchema.nullable(),
  },
  ({ userId }) => findSample(userId),
);

export const POST = route(
  { summary: "Load the sample data into an empty account", access: "user", status: 202 },
  ({ userId }) => requestSample(userId),
);

export const DELETE = route(
  { summary: "Remove the sample data, and nothing else", access: "user", status: 202 },
  ({ userId }) => requestRemoval(userId),
);
