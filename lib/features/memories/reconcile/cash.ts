// A withdrawal counts as spent until it is known what the cash bought.
import { formatMoney } from "@/lib/base/money";
import { inOrder } from "./dated";
import type { Charge, Choices, PlannedMemory, Receipt } from "./types";
import { CASH_LASTS } from "./windows";

/** No charge is looked for when cash paid, unless the user has named one. */
export function mayBeCharged(receipts: Receipt[], { pairs }: Choices): Receipt[] {
  const linked = new Set(pairs.filter(({ verdict }) => verdict === "linked").map((pair) => pair.purchaseId));
  return receipts.filter(
    ({ isCash, id, duplicateIds }) => !isCash || [id, ...duplicateIds].some((each) => linked.has(each)),
  );
}

/** The notes of one withdrawal. Abroad, they are not in the account's currency. */
interface Notes {
  memory: PlannedMemory;
  charge: Charge;
  currency: string;
  taken: number;
  left: number;
}

function notesOf(memory: PlannedMemory): Notes[] {
  const { charge, receipt, merchant, minor } = memory;
  if (!charge || receipt || merchant.category !== "cash" || minor <= 0) return [];
  const { currency, minor: taken } = charge.original ?? charge;
  return [{ memory, charge, currency, taken, left: taken }];
}

function drawnDown({ memory, currency, taken, left }: Notes): PlannedMemory {
  const [spent, whole] = [taken - left, taken].map((minor) => formatMoney({ minor, currency }));
  return {
    ...memory,
    minor: Math.round((memory.minor * left) / taken),
    reasons: [`${spent} of this ${whole} counts under what the cash bought`],
  };
}

/** Takes each cash purchase off the latest withdrawals before it. What they do not cover came from elsewhere. */
export function drawDownCash(memories: PlannedMemory[]): PlannedMemory[] {
  const purchases = memories.filter(({ charge, receipt, minor }) => !charge && receipt?.isCash && minor > 0);
  if (purchases.length === 0) return memories;
  const wallet = memories.flatMap(notesOf).sort((a, b) => inOrder(b.charge, a.charge));
  for (const { source, currency, minor } of purchases.sort((a, b) => inOrder(a.source, b.source))) {
    let due = minor;
    for (const notes of wallet) {
      const { boughtOn, day } = notes.charge;
      if (due === 0 || day < source.day - CASH_LASTS) break;
      if (notes.currency !== currency || boughtOn > source.date) continue;
      const drawn = Math.min(due, notes.left);
      notes.left -= drawn;
      due -= drawn;
    }
  }
  const drawn = new Map(
    wallet.filter(({ left, taken }) => left < taken).map((notes) => [notes.memory, drawnDown(notes)]),
  );
  return memories.map((memory) => drawn.get(memory) ?? memory);
}
