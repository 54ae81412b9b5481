import { z } from "zod";
import { describeHeldMail, releaseHeldMail } from "@/lib/features/documents";
import { heldMailSchema } from "@/lib/features/documents/contract";
import { discardHeldMail } from "@/lib/features/mail";
import { route } from "@/lib/platform/http/route";

const countSchema = z.object({ count: z.number() });

export const GET = route(
  {
    summary: "Estimate the cost of reading the mail that waits for a yes",
    access: "user",
    response: heldMailSchema,
  },
  ({ userId }) => describeHeldMail(userId),
);

export const POST = route(
  {
    summary: "Agree to the cost, and have the held mail read",
    access: "user",
    response: countSchema,
    status: 202,
  },
  async ({ userId }) => ({ count: await releaseHeldMail(userId) }),
);

export const DELETE = route(
  { summary: "Discard the held mail", access: "user", response: countSchema },
  async ({ userId }) => ({ count: await discardHeldMail(userId) }),
);
