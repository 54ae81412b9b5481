import { noteLinesSchema } from "@/lib/features/sample";
import type { Prisma } from "@/lib/platform/db/generated/client";
import * as alerts from "./alerts";
import * as bank from "./bank";
import * as checkout from "./checkout";
import * as imports from "./imports";
import * as loyalty from "./loyalty";
import * as mail from "./mail";
import * as memories from "./memories";
import * as notes from "./notes";
import * as purchases from "./purchases";
import type { TableRules } from "./rule";

export type { Row, TableRule } from "./rule";

/** What an archive holds, parents before their children. A new column travels unless its rule omits it. */
export const ARCHIVED = {
  ...mail.archived,
  ...purchases.archived,
  ...bank.archived,
  ...imports.archived,
  ...memories.archived,
  ...loyalty.archived,
  ...notes.archived,
  ...alerts.archived,
  ...checkout.archived,
  Sample: { checks: { noteLines: noteLinesSchema } },
} satisfies TableRules;

/** Every other table, and why it stays behind. */
export const LEFT_OUT: Record<Exclude<Prisma.ModelName, keyof typeof ARCHIVED>, string> = {
  ...mail.leftOut,
  ...imports.leftOut,
  ...memories.leftOut,
  ...loyalty.leftOut,
  ...notes.leftOut,
  User: "Its preferences are in the manifest. The rest is how one install knows the person.",
  ExchangeRates: "Public, and fetched again.",
  Session: "A secret.",
  TemporaryLink: "A secret.",
  ApiToken: "A secret. The manifest names the tokens to make again.",
  Channel: "A secret. The manifest names the kinds to turn on again.",
  Delivery: "Belongs to a channel.",
  Task: "A restore asks again for the work that its rows call for.",
  StepResult: "Belongs to a running job.",
  ModelUsage: "Counts towards one install's daily cap, which an archive must not reset.",
  StaleDays: "A restore marks every day as stale.",
  Chunk: "Rebuilt from notes and memories, by the new install's embedder.",
  ChunkSource: "Rebuilt with Chunk.",
};
