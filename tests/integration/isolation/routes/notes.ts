import { db } from "@/lib/platform/db";
import { type Ids, list, type Routes, record, sending } from "./attempt";

const BUDGET = ["Budget.md"];

export async function findIds(userId: string): Promise<Ids> {
  return {
    observation: (await db().observation.findFirstOrThrow({ where: { note: { userId } } })).id,
    rule: (await db().rule.findFirstOrThrow({ where: { line: { note: { userId, name: "Goals.md" } } } })).id,
  };
}

export const reads: Routes = {
  "GET /api/spending/usual": { status: 200, query: () => "name=Total" },
  "GET /api/rules": list("Marzipan"),
  "GET /api/notes/[name]": { ...list("Marzipan"), params: BUDGET },
  "GET /api/notes/[name]/versions": { ...list('"author":"user"'), params: BUDGET },
  "GET /api/notes/[name]/versions/[revision]": {
    ...list("Marzipan"),
    params: [...BUDGET, "2"],
    stranger: 404,
  },
};

export const writes: Routes = {
  "POST /api/sync-memory": { access: "open", status: 200 },
  "PUT /api/notes/[name]": { ...sending(200, "- Tea: $5\n"), params: BUDGET, query: () => "base=2" },
  "POST /api/notes/draft": sending(204, { income: "3000" }),
  "POST /api/rules": sending(201, { kind: "wait", amount: "90" }),
  "PATCH /api/rules": { status: 204, body: ({ rule }) => ({ ids: [rule], status: "ignored" }) },
  "PATCH /api/rules/[id]": record("rule", 200, { body: () => ({ status: "active" }) }),
};

export const removals: Routes = {
  "DELETE /api/rules/[id]": record("rule", 204),
  "DELETE /api/notes/[name]/conflicts": { status: 204, params: BUDGET },
  "DELETE /api/observations/[id]": record("observation", 204),
};
