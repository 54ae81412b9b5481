// PGlite has one session, and an import or a restore holds it for seconds in one transaction. A shopper cannot wait
// for that, so checkout reads inside it, as a guest. PostgreSQL needs only `isHeldUp`.

import { AsyncLocalStorage } from "node:async_hooks";
import { setTimeout } from "node:timers/promises";
import type { Results, Transaction } from "@electric-sql/pglite";
import { processWide } from "@/lib/base/process-wide";
import { log } from "../log";
import { RightOfWay } from "../right-of-way";
import { userTurns } from "./connection";

/** A short import is worth waiting for. */
const PATIENCE_MS = 100;
const LONG_TRANSACTION_MS = 500;

interface Visit {
  isOver: boolean;
  /** It has read inside another's transaction. */
  hasEntered: boolean;
  giveWay?: () => void;
}

const state = processWide<{
  visits: AsyncLocalStorage<Visit>;
  guests: RightOfWay;
  /** Called when a transaction begins to admit guests. */
  waiting: Set<(host: SharedTransaction) => void>;
  open?: SharedTransaction;
}>("database-guests", () => ({
  visits: new AsyncLocalStorage(),
  guests: new RightOfWay(),
  waiting: new Set(),
}));

type Query = Parameters<Transaction["query"]>;
type Statement<Result> = () => Promise<Result>;

/** The open transaction. Its own statements and its guests' take turns. */
export class SharedTransaction {
  admitsGuests = false;
  private isClosed = false;
  private line: Promise<unknown> = Promise.resolve();

  constructor(private readonly query: Transaction["query"]) {
    state.open = this;
  }

  private inLine<Result>(statement: Statement<Result>): Promise<Result> {
    const result = this.line.then(statement);
    this.line = result.catch(() => {});
    return result;
  }

  async run<Result>(statement: Statement<Result>): Promise<Result> {
    if (this.admitsGuests) await state.guests.giveWay();
    // It timed out meanwhile. After the rollback, the statement would be committed by itself.
    if (this.isClosed) throw new Error("The transaction has ended");
    return this.inLine(statement);
  }

  /** The savepoint keeps a guest's failure from ending the transaction. */
  runGuest<Row>(...query: Query): Promise<Results<Row>> {
    return this.inLine(async () => {
      await this.query("SAVEPOINT guest");
      try {
        return await this.query<Row>(...query);
      } finally {
        await this.query("ROLLBACK TO guest");
        await this.query("RELEASE guest");
      }
    });
  }

  /** Call it before the commit or the rollback. */
  close(): Promise<unknown> {
    this.isClosed = true;
    if (state.open === this) state.open = undefined;
    return this.line;
  }
}

/** Call it inside a transaction that may be long, and whose unfinished work it does no harm to see. */
export function admitGuests(): void {
  const { open } = state;
  if (!open) return;
  open.admitsGuests = true;
  for (const admit of state.waiting) admit(open);
}

/** What `inTurn` gives, unless a transaction admits guests before that: then what `asGuest` gives. */
async function whicheverComes<Result>(
  inTurn: Promise<Result>,
  asGuest: (host: SharedTransaction) => Promise<Result>,
): Promise<Result> {
  let admit: (host: SharedTransaction) => void = () => {};
  const admitted = new Promise<Result>((resolve) => {
    admit = (host) => void asGuest(host).then(resolve, () => {});
  });
  if (state.open?.admitsGuests) admit(state.open);
  else state.waiting.add(admit);
  return Promise.race([inTurn, admitted]).finally(() => state.waiting.delete(admit));
}

/** Runs a query from outside any transaction. */
export function queryAsGuestOr<Row>(inTurn: Statement<Results<Row>>, ...query: Query): Promise<Results<Row>> {
  const visit = state.visits.getStore();
  if (!visit || visit.isOver || !/^\s*SELECT\b/.test(query[0])) return inTurn();
  const enter = (host: SharedTransaction) => {
    visit.hasEntered = true;
    return host.runGuest<Row>(...query);
  };
  return state.open?.admitsGuests ? enter(state.open).catch(inTurn) : whicheverComes(inTurn(), enter);
}

/** Whether the caller may have read what is half written, or will be rolled back. Nothing made from that may be kept. */
export const mayHaveReadUncommitted = (): boolean => state.visits.getStore()?.hasEntered ?? false;

/** Whether the caller is a guest, and a transaction of its own would have to wait for an import of this user's. */
export async function isHeldUp(userId: string): Promise<boolean> {
  const visit = state.visits.getStore();
  if (!visit || visit.isOver) return false;
  const isFree = userTurns.run(userId, async () => true);
  return visit.hasEntered || !(await Promise.race([isFree, setTimeout(LONG_TRANSACTION_MS, false)]));
}

/** The host's next statement waits until the visit gives way. */
function takeRightOfWay(visit: Visit): void {
  const givenWay = new Promise<void>((resolve) => {
    visit.giveWay = resolve;
  });
  state.guests.holdUntil(givenWay);
}

/** The reads of `work` do not wait for an import, and may see what it has not committed. */
export async function asGuest<Result>(work: () => Promise<Result>): Promise<Result> {
  const visit: Visit = { isOver: false, hasEntered: false };
  takeRightOfWay(visit);
  try {
    return await state.visits.run(visit, work);
  } finally {
    visit.isOver = true;
    visit.giveWay?.();
  }
}

/** Waits for a write that only keeps a record, but not through an import: it then follows when that ends. */
export async function writeUnlessHeld(write: () => Promise<unknown>): Promise<void> {
  const visit = state.visits.getStore();
  const written = state.visits.exit(async () => write());
  let isHeld = false;
  await whicheverComes(written, async () => {
    if (!isHeld)
      written.catch((err: unknown) => log.warn({ err }, "a write that waited for an import failed"));
    isHeld = true;
    // Or each would wait for the other.
    visit?.giveWay?.();
    await setTimeout(PATIENCE_MS);
  });
  if (visit && isHeld) takeRightOfWay(visit);
}
