import { setTimeout } from "node:timers/promises";

/** Past this a request is waiting for a model or an upload, and other work may as well go on. */
const LONGEST_MS = 300;

/** Lets requests go ahead of long work. */
export class RightOfWay {
  private readonly holders = new Set<Promise<unknown>>();

  holdUntil(ended: Promise<unknown>): void {
    const holder = Promise.race([Promise.allSettled([ended]), setTimeout(LONGEST_MS)]);
    this.holders.add(holder);
    void holder.then(() => this.holders.delete(holder));
  }

  /** Waits only for what has begun, so it cannot be starved. */
  giveWay(): Promise<unknown> {
    return Promise.all(this.holders);
  }
}
