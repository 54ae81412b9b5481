import { embedChunks } from "./embed-chunks";
import { prune } from "./prune";
import type { AnyFunction } from "./runtime/define";
import { scheduleMailSync } from "./schedule-mail-sync";
import { sweep } from "./sweep";
import { syncMailbox } from "./sync-mailbox";

// biome-ignore format: one a line
export const functions: AnyFunction[] = [
  embedChunks,
  prune,
  scheduleMailSync,
  sweep,
  syncMailbox,
];
