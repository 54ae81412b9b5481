import { z } from "zod";
import { decisionSchema, outcomeRequestSchema } from "@/lib/checkout/contract";
import { deleteDecision, getDecision, recordOutcome } from "@/lib/checkout/decisions";
import { route } from "@/lib/http/route";

const params = z.object({ id: z.string() });

export const GET = route(
  { summary: "Read an analysis", access: "user", params, response: decisionSchema },
  ({ userId, params }) => getDecision({ userId, decisionId: params.id }),
);

export const POST = route(
  {
    summary: "Record what came of an analysis",
    access: "extension",
    params,
    body: outcomeRequestSchema,
    response: decisionSchema,
  },
  ({ userId, params, body }) => recordOutcome({ userId, decisionId: params.id, outcome: body.outcome }),
);

export const DELETE = route({ summary: "Forget an analysis", access: "user", params }, ({ userId, params }) =>
  deleteDecision({ userId, decisionId: params.id }),
);
