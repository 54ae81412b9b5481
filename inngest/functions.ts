import { embedChunks } from "./embed-chunks";
import { prune } from "./prune";
import type { AnyFunction } from "./runtime/define";
import { sweep } from "./sweep";

// biome-ignore format: one a line
export const functions: AnyFunction[] = [
  embedChunks,
  prune,
  sweep,
];
