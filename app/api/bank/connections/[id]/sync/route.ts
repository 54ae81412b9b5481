import { getBankConnection, requestBankSync } from "@/lib/features/bank";
import { connectionSchema } from "@/lib/features/bank/contract";
import { idParams, route } from "@/lib/platform/http/route";

export const POST = route(
  {
    summary: "Sync a bank connection now, within the provider's quota",
    access: "user",
    params: idParams,
    response: connectionSchema,
    status: 202,
  },
  async ({ userId, params }) => {
    const ref = { userId, connectionId: params.id };
    await requestBankSync(ref);
    return getBankConnection(ref);
  },
);
