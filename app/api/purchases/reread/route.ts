import { z } from "zod";
import { offerReread, rereadWithModel } from "@/lib/features/documents";
import { rereadOfferSchema } from "@/lib/features/documents/contract";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  {
    summary: "Count and price the mail that the model could read again",
    access: "user",
    response: rereadOfferSchema,
  },
  ({ userId }) => offerReread(userId),
);

export const POST = route(
  {
    summary: "Have the model read again what the built-in reader read",
    access: "user",
    response: z.object({ queued: z.number() }),
    status: 202,
  },
  async ({ userId }) => ({ queued: await rereadWithModel(userId) }),
);
