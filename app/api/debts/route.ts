import { z } from "zod";
import { addDebt, listDebts } from "@/lib/features/memories";
import { debtSchema, newDebtSchema } from "@/lib/features/memories/contract";
import { pageOf } from "@/lib/platform/http/pages";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  { summary: "List what others owe you, oldest first", access: "user", response: pageOf(debtSchema) },
  async ({ userId }) => ({ items: await listDebts(userId), next: null }),
);

export const POST = route(
  {
    summary: "Mark all or part of a memory as owed to you",
    access: "user",
    body: newDebtSchema,
    response: z.object({ id: z.string() }),
    status: 201,
  },
  ({ userId, body }) => addDebt(userId, body),
);
