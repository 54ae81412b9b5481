// A deleted row stays readable in the database's files until something overwrites it. A scrub sees to that.
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { processWide } from "@/lib/base/process-wide";
import { config } from "@/lib/platform/config";
import { log } from "@/lib/platform/log";
import { connection } from "./connection";
import { removeTemporaryFiles, scrubEmbedded } from "./scrub-pglite";
import { scrubServer } from "./scrub-postgres";

const DEBOUNCE_MS = 60_000;
const RETRY_MS = 10 * 60_000;

const state = processWide<{
  deleting: number;
  deletions: number;
  last: Promise<unknown>;
  timer?: NodeJS.Timeout;
}>("scrub", () => ({ deleting: 0, deletions: 0, last: Promise.resolve() }));

/** While this file exists a scrub is owed, also after a kill. */
const markerPath = () => join(/* turbopackIgnore: true */ config().dataDir, "scrub-pending");

function scrubIn(ms: number): void {
  clearTimeout(state.timer);
  state.timer = setTimeout(scrubNow, ms).unref();
}

/** Runs a deletion whose rows must leave no trace. The scrub follows a minute after the last of them. */
export async function withScrub<T>(deletion: () => Promise<T>): Promise<T> {
  mkdirSync(config().dataDir, { recursive: true, mode: 0o700 });
  writeFileSync(markerPath(), "", { mode: 0o600, flush: true });
  state.deleting++;
  try {
    return await deletion();
  } finally {
    state.deleting--;
    state.deletions++;
    scrubIn(DEBOUNCE_MS);
  }
}

async function scrub(): Promise<boolean> {
  clearTimeout(state.timer);
  if (!existsSync(markerPath())) return true;
  const { deletions } = state;
  try {
    await (connection().backend === "pglite" ? scrubEmbedded() : scrubServer());
    if (state.deleting === 0 && state.deletions === deletions) rmSync(markerPath(), { force: true });
    return true;
  } catch (err) {
    log.error({ err }, "could not overwrite deleted data; trying again later");
    scrubIn(RETRY_MS);
    return false;
  }
}

/** Does the scrub that is owed, if any. False if it failed, and is then tried again later. */
export function scrubNow(): Promise<boolean> {
  const result = state.last.then(scrub);
  state.last = result;
  return result;
}

/** Finishes what the last process left undone. Returns how to stop. */
export async function startScrubbing(): Promise<() => Promise<void>> {
  if (connection().backend === "pglite") removeTemporaryFiles();
  await scrubNow();
  return async () => {
    await state.last;
    clearTimeout(state.timer);
  };
}
