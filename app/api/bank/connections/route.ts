import { connectBank, getBankConnection, listBankConnections } from "@/lib/features/bank";
import { connectionSchema, newConnectionSchema } from "@/lib/features/bank/contract";
import { pageOf } from "@/lib/platform/http/pages";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  { summary: "List bank connections", access: "user", response: pageOf(connectionSchema) },
  async ({ userId }) => ({ items: await listBankConnections(userId), next: null }),
);

export const POST = route(
  {
    summary: "Connect every account in a setup token, and start a sync",
    access: "user",
    body: newConnectionSchema,
    response: connectionSchema,
    status: 201,
  },
  async ({ userId, body }) => getBankConnection({ userId, connectionId: await connectBank(userId, body) }),
);
