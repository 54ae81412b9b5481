import { undoObservation } from "@/lib/features/notes";
import { idParams, route } from "@/lib/platform/http/route";

export const DELETE = route(
  {
    summary: "Take an observation out of its note for good",
    access: "user",
    params: idParams,
  },
  ({ userId, params }) => undoObservation({ userId, id: params.id }),
);
