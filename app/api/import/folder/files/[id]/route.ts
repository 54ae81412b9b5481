import { retryWatchedFile, skipWatchedFile } from "@/lib/features/imports";
import { retrySchema } from "@/lib/features/imports/contract";
import { idParams, route } from "@/lib/platform/http/route";

export const POST = route(
  {
    summary: "Try a watched file again, with the answers that it asked for",
    access: "user",
    params: idParams,
    body: retrySchema,
    status: 202,
  },
  ({ userId, params, body }) => retryWatchedFile(userId, params.id, body.answers),
);

export const DELETE = route(
  {
    summary: "Leave out a watched file that asks a question. The file itself stays",
    access: "user",
    params: idParams,
  },
  ({ userId, params }) => skipWatchedFile(userId, params.id),
);
