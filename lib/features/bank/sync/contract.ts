import { z } from "zod";
import { daySchema } from "@/lib/base/dates";

export const providerSchema = z.enum(["simplefin"]);

export const PROVIDERS = {
  simplefin: {
    name: "SimpleFIN",
    accountUrl: "https://bridge.simplefin.org/",
    setupUrl: "https://bridge.simplefin.org/simplefin/create",
  },
} satisfies Record<z.infer<typeof providerSchema>, unknown>;

export const setupSchema = z.object({
  token: z.string().trim().min(1).max(4_000).describe("The provider's setup token, which works once"),
});

export const newConnectionSchema = setupSchema.extend({ provider: providerSchema });

export const syncedAccountChangesSchema = z.strictObject({
  isLeftOut: z.boolean().describe("Nothing more is synced. Undo its import to remove what was"),
});

const syncedAccountSchema = z.object({
  id: z.string(),
  name: z.string().describe("As the bank calls it"),
  institution: z.string(),
  status: z.enum(["synced", "waiting", "failed", "missing", "left_out", "not_money"]),
  account: z.object({ id: z.string(), name: z.string() }).nullable().describe("Where its rows are"),
  importId: z.string().nullable().describe("The one import that holds all its synced rows"),
  days: z.object({ from: daySchema, until: daySchema }).nullable(),
  isBackfilling: z.boolean(),
});
export type SyncedAccountView = z.infer<typeof syncedAccountSchema>;

export const connectionSchema = z.object({
  id: z.string(),
  provider: providerSchema,
  health: z.enum(["ok", "syncing", "failing", "reconnect"]),
  problems: z.array(z.string()).describe("Why the last sync failed, and what the provider reported"),
  lastSyncedAt: z.iso.datetime().nullable(),
  nextSyncAt: z.iso.datetime().nullable(),
  accounts: z.array(syncedAccountSchema),
});
export type ConnectionView = z.infer<typeof connectionSchema>;
