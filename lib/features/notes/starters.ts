import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { NoteName } from "@/lib/catalog/rules/names";
import { packageRoot } from "@/lib/platform/config/package-root";

const starters = new Map<NoteName, string>();

/** What a note holds before its user has written in it. */
export function starterOf(name: NoteName): string {
  const path = join(/* turbopackIgnore: true */ packageRoot(), "memory_store", name);
  const starter = starters.get(name) ?? readFileSync(/* turbopackIgnore: true */ path, "utf8");
  starters.set(name, starter);
  return starter;
}
