import { sumOf } from "@/lib/base/collections";
import { formatCount } from "@/lib/base/counts";
import type { MailboxStatus } from "@/lib/features/mail/contract";
import type { Forming } from "@/lib/features/memories";
import { stageOf } from "@/lib/features/memories/contract";

export type Stage = ReturnType<typeof stageOf>;

/** While past mail is being fetched, what waits to be read is only a small part of what is left. */
export function currentStage(forming: Forming, mailboxes: Pick<MailboxStatus, "backfill">[]): Stage {
  const running = mailboxes.flatMap(({ backfill }) => (backfill?.isRunning ? backfill : []));
  if (running.length === 0) return stageOf(forming);
  const label = "Looking through your mail";
  if (running.some(({ total }) => total === 0)) return { label, detail: "Counting it first" };
  const [value, max] = [
    sumOf(running.map(({ checked }) => checked)),
    sumOf(running.map(({ total }) => total)),
  ];
  return { label, detail: `${formatCount(max - value)} to go`, value, max };
}
