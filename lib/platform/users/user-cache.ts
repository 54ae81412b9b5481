import { mayHaveReadUncommitted } from "@/lib/platform/db/guests";

const MAX_USERS = 500;

/** Holds one value for each recent user, for as long as what it was made from stays the same. */
export class UserCache<Value> {
  readonly #entries = new Map<string, { inputs: unknown[]; value: Value }>();

  async get(userId: string, inputs: unknown[], make: () => Promise<Value>): Promise<Value> {
    const held = this.#entries.get(userId);
    const isFresh = held?.inputs.every((input, index) => input === inputs[index]);
    const entry = held && isFresh ? held : { inputs, value: await make() };
    if (mayHaveReadUncommitted()) return entry.value;

    // A Map keeps the order of insertion, so its first key is the one least recently used.
    this.#entries.delete(userId);
    this.#entries.set(userId, entry);
    const [oldest] = this.#entries.keys();
    if (oldest && this.#entries.size > MAX_USERS) this.#entries.delete(oldest);
    return entry.value;
  }
}
