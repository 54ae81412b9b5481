import { processWide } from "@/lib/base/process-wide";

/** By user. None of it is stored: a full disk could not take it, and the next start finds it out again. */
export const backupState = processWide("backups", () => ({
  running: new Map<string, { stop: AbortController; ended: Promise<void> }>(),
  failures: new Map<string, string>(),
  /** Those whose newest backup is incomplete. */
  incomplete: new Set<string>(),
}));

/** Why the user is getting no good backups, if that is so. */
export function backupProblem(userId: string): string | null {
  const { failures, incomplete } = backupState;
  return failures.get(userId) ?? (incomplete.has(userId) ? "Records are missing that nobody deleted." : null);
}

/** Runs `work` once nothing else touches the user's backups. */
export async function withBackupsOf<T>(userId: string, work: (signal: AbortSignal) => Promise<T>) {
  const { running } = backupState;
  while (running.has(userId)) await running.get(userId)?.ended;
  const stop = new AbortController();
  const result = work(stop.signal).finally(() => running.delete(userId));
  running.set(userId, { stop, ended: Promise.allSettled([result]).then(() => {}) });
  return result;
}
