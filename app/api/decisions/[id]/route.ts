import { deleteDecision, getDecision, recordOutcome } from "@/lib/features/checkout";
import { decisionSchema, outcomeRequestSchema } from "@/lib/features/checkout/contract";
import { idParams, route } from "@/lib/platform/http/route";

export const GET = route(
  { summary: "Read an analysis", access: "user", params: idParams, response: decisionSchema },
  ({ userId, params }) => getDecision({ userId, decisionId: params.id }),
);

export const POST = route(
  {
    summary: "Record what came of an analysis",
    access: "extension",
    params: idParams,
    body: outcomeRequestSchema,
    response: decisionSchema,
  },
  ({ userId, params, body }) => recordOutcome({ userId, decisionId: params.id, ...body }),
);

export const DELETE = route(
  { summary: "Forget an analysis", access: "user", params: idParams },
  ({ userId, params }) => deleteDecision({ userId, decisionId: params.id }),
);
