import { idParams, route } from "@/lib/http/route";
import { undoObservation } from "@/lib/notes/observations";

export const DELETE = route(
  {
    summary: "Take an observation out of its note for good",
    access: "user",
    params: idParams,
  },
  ({ userId, params }) => undoObservation({ userId, id: params.id }),
);
