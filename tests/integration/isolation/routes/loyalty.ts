import { db } from "@/lib/platform/db";
import { type Ids, list, type Routes, record, sending } from "./attempt";

export async function findIds(userId: string): Promise<Ids> {
  return {
    card: (await db().membership.findFirstOrThrow({ where: { userId } })).id,
    scan: (await db().scan.findFirstOrThrow({ where: { userId } })).id,
  };
}

export const reads: Routes = {
  "GET /api/memberships": list("738291046"),
  "GET /api/memberships/export": list("738291046"),
  "GET /api/memberships/for-site": {
    ...list("738291046"),
    access: "extension",
    query: () => "host=hilton.com",
  },
  "GET /api/scans/[id]": record("scan", 200, { shows: "Hilton Honors statement" }),
};

export const writes: Routes = {
  "POST /api/memberships": sending(201, { hotelBrand: "Hyatt", membershipNumber: "551029384" }),
  "PATCH /api/memberships/[id]": record("card", 200, { body: () => ({ tier: "Diamond" }) }),
  "POST /api/scans/[id]/stop": record("scan", 200),
  "POST /api/scans": sending(202, { brands: ["Hilton"] }),
};

export const removals: Routes = {
  "DELETE /api/memberships/[id]": record("card", 204),
};
