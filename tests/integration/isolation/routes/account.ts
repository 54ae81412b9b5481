import { db } from "@/lib/platform/db";
import { guarded, type Ids, list, type Routes, record, sending } from "./attempt";

export async function findIds(userId: string): Promise<Ids> {
  return { token: (await db().apiToken.findFirstOrThrow({ where: { userId, scope: "full" } })).id };
}

export const reads: Routes = {
  "GET /api": { access: "public", status: 200 },
  "GET /api/health": { access: "public", status: 200 },
  "GET /api/openapi.json": { access: "public", status: 200 },
  "GET /enter": guarded(303, { query: () => "key=wrong" }),
  "GET /api/auth/[...nextauth]": guarded(200, { params: ["session"] }),
  "POST /api/auth/[...nextauth]": guarded(302, { params: ["callback/link"] }),
  "GET /api/inngest": guarded(404),
  "POST /api/inngest": guarded(404),
  "PUT /api/inngest": guarded(404),
  "GET /api/status": list("receipts+"),
  "GET /api/tasks": list("Marzipan"),
  "GET /api/archive": list("Copper kettle"),
  "GET /api/backups": list("-daily.jsonl.gz"),
  "GET /api/backups/[name]": record("backup", 200, { shows: "Copper kettle" }),
  "GET /api/sample": { status: 200 },
};

export const writes: Routes = {
  "POST /api/archive": sending(409, "An account that holds something takes no archive"),
  "POST /api/backups/[name]/accept": record("backup", 204),
  "PATCH /api/account": sending(200, { timeZone: "Asia/Tokyo" }),
  "PATCH /api/checklist": sending(204, { dismissed: true }),
  "POST /api/account/link": { status: 200, stranger: 403 },
  "POST /api/account/link/temporary": { status: 403 },
  "POST /api/account/google": { status: 200, stranger: 403 },
  "PATCH /api/account/google": { ...sending(204, { confirmed: true }), stranger: 403 },
  "POST /api/tokens": sending(201, { name: "Script" }),
  "POST /api/model/test": { status: 200 },
  "POST /api/tasks/retry": sending(202, {}),
  "POST /api/sample": { status: 409 },
};

export const removals: Routes = {
  "DELETE /api/account/google": { status: 204, stranger: 403 },
  "DELETE /api/sample": { status: 202 },
  "DELETE /api/tasks": { status: 204, query: () => "event=document/received" },
  "DELETE /api/tokens/[id]": record("token", 204),
};
