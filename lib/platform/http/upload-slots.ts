import { AppError } from "@/lib/base/errors";

const MAX_WAIT_MS = 30_000;
const MAX_WAITING_PER_SENDER = 1000;
const RETRY_SECONDS = 5;
/** While others wait, an upload keeps its place by bringing this much in this time. */
const MIN_PACE = { bytes: 64 * 1024, ms: 10_000 };

const tooManyUploads = () =>
  new AppError("rate_limited", `Too many uploads are in progress. Try again in ${RETRY_SECONDS} s.`, {
    retryAfterSeconds: RETRY_SECONDS,
  });

/** How well a sender keeps up. Only the time spent waiting for it counts, not the server's own. */
export class Pace {
  private bytes = 0;
  private waitedMs = 0;
  private read?: { since: number; giveUp(reason: Error): void };

  async measure<Result extends { value?: Uint8Array }>(reading: Promise<Result>): Promise<Result> {
    const since = Date.now();
    const result = await new Promise<Result>((resolve, giveUp) => {
      this.read = { since, giveUp };
      reading.then(resolve, giveUp);
    }).finally(() => {
      this.read = undefined;
    });
    this.bytes += result.value?.length ?? 0;
    this.waitedMs += Date.now() - since;
    if (this.bytes >= MIN_PACE.bytes) [this.bytes, this.waitedMs] = [0, 0];
    return result;
  }

  get isStalled(): boolean {
    return this.read !== undefined && this.waitedMs + Date.now() - this.read.since > MIN_PACE.ms;
  }

  interrupt(): void {
    this.read?.giveUp(tooManyUploads());
  }
}

interface Claim {
  /** A user's id, or one name for all webhooks. */
  sender: string;
  pace: Pace;
}

/** Lets a few uploads go on at once. The rest wait in line for a while, and are then refused. */
export class UploadSlots {
  private readonly holders = new Set<Claim>();
  private readonly line = new Map<Claim, () => void>();

  constructor(private readonly limit: { perSender: number; total: number }) {}

  async take(claim: Claim): Promise<void> {
    if (this.blockersOf(claim).length === 0) return void this.holders.add(claim);
    const waiting = [...this.line.keys()].filter(({ sender }) => sender === claim.sender);
    if (waiting.length >= MAX_WAITING_PER_SENDER) throw tooManyUploads();

    const evict = setInterval(
      () =>
        this.blockersOf(claim)
          .find(({ pace }) => pace.isStalled)
          ?.pace.interrupt(),
      1000,
    );
    let deadline: NodeJS.Timeout | undefined;
    await new Promise<void>((admit, refuse) => {
      this.line.set(claim, admit);
      deadline = setTimeout(() => this.line.delete(claim) && refuse(tooManyUploads()), MAX_WAIT_MS);
    }).finally(() => {
      clearInterval(evict);
      clearTimeout(deadline);
    });
  }

  /** Does nothing for a claim that holds no slot. */
  release(claim: Claim): void {
    if (!this.holders.delete(claim)) return;
    const ready = [...this.line.keys()].filter((next) => this.blockersOf(next).length === 0);
    // A sender with no slot goes ahead of one that has some.
    const next = ready.find(({ sender }) => this.heldBy(sender).length === 0) ?? ready[0];
    if (!next) return;
    this.holders.add(next);
    this.line.get(next)?.();
    this.line.delete(next);
  }

  private heldBy(sender: string): Claim[] {
    return [...this.holders].filter((holder) => holder.sender === sender);
  }

  /** The holders of which one has to finish first. */
  private blockersOf({ sender }: Claim): Claim[] {
    const own = this.heldBy(sender);
    if (own.length >= this.limit.perSender) return own;
    return this.holders.size >= this.limit.total ? [...this.holders] : [];
  }
}
