import { addChannel } from "@/lib/features/notifications";
import { guarded, type Ids, list, type Routes, record, sending } from "./attempt";

export async function findIds(userId: string): Promise<Ids> {
  return { channel: (await addChannel(userId, { kind: "calendar" })).id };
}

export const reads: Routes = {
  "GET /api/channels": list("/api/calendar/"),
  "GET /api/calendar/[file]": guarded(404, { params: ["channel"] }),
};

export const writes: Routes = {
  "POST /api/channels": sending(201, { kind: "calendar" }),
  "PATCH /api/channels/[id]": record("channel", 204, { body: () => ({ showsDetails: true }) }),
  "POST /api/channels/[id]/test": record("channel", 422),
};

export const removals: Routes = {
  "DELETE /api/channels/[id]": record("channel", 204),
};
