import { db } from "@/lib/platform/db";
import { type Ids, list, type Routes, record, sending } from "./attempt";

export async function findIds(userId: string): Promise<Ids> {
  return { decision: (await db().decision.findFirstOrThrow({ where: { userId } })).id };
}

export const reads: Routes = {
  "GET /api/checkout/summary": { ...list("Marzipan"), access: "extension" },
  "GET /api/checkout/replay": { status: 200 },
  "GET /api/decisions": list("Zephyr"),
  "GET /api/decisions/[id]": record("decision", 200, { shows: "Zephyr" }),
  "GET /api/extension/download": { status: 200 },
};

export const writes: Routes = {
  "POST /api/analyze": {
    ...sending(200, { p_impulse_fast: 0.5, product: "Electric kettle", cost: 80, website: "hilton.com" }),
    access: "open",
    shows: "738291046",
  },
  "POST /api/decisions/[id]": record("decision", 200, {
    access: "extension",
    body: () => ({ outcome: "bought" }),
  }),
  "POST /api/extension/pairings": sending(201, {}),
};

export const removals: Routes = {
  "DELETE /api/decisions/[id]": record("decision", 204),
};
