import { z } from "zod";
import { AppError } from "@/lib/base/errors";
import { channelKindSchema } from "@/lib/features/notifications/contract";
import { preferencesSchema } from "@/lib/platform/users";

// An archive is gzipped JSON, one value a line: the manifest, the rows table by table, and a seal.

export const FORMAT = "keepsake-archive";

export const manifestSchema = z.object({
  format: z.literal(FORMAT),
  version: z.int().positive(),
  app: z.string().max(100),
  exportedAt: z.iso.datetime(),
  preferences: preferencesSchema.extend({
    isChecklistDismissed: z.boolean().default(false),
    convertsCurrencies: z.boolean().default(false),
  }),
  /** What gave access to the account, by name only. */
  access: z.object({
    googleAccount: z.string().nullable(),
    tokens: z.array(z.object({ name: z.string(), scope: z.enum(["full", "extension", "read"]) })),
    channels: z.array(channelKindSchema).default([]),
  }),
});
export type Manifest = z.infer<typeof manifestSchema>;

export const lineSchema = z.union([
  z.object({ table: z.string().max(100), row: z.record(z.string(), z.unknown()) }),
  /** A piece of the next row's bytes, in base64. */
  z.object({ bytes: z.string() }),
  /** The SHA-256 of every line before it. */
  z.object({ seal: z.string() }),
]);
export type Line = z.infer<typeof lineSchema>;

export function damaged(cause: string): AppError {
  return new AppError("unreadable", `This archive is damaged: ${cause}. Nothing was restored.`);
}

export function cutOff(): AppError {
  return new AppError(
    "unreadable",
    "This archive is cut off. Nothing was restored. Copy or export it again.",
  );
}

export function notAnArchive(): AppError {
  return new AppError(
    "unreadable",
    "This is not a Keepsake archive. Choose the .jsonl.gz file of an export.",
  );
}

export function tooLarge(cause: string): AppError {
  return new AppError("too_large", `This archive ${cause}. Nothing was restored.`);
}

export function tooNew(cause: string): AppError {
  return new AppError(
    "unreadable",
    `This archive is from a newer Keepsake (${cause}). Upgrade, then restore it.`,
  );
}
