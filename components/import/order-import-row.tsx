"use client";

import {
  describeOrders,
  describeRemoval,
  type ImportUndo,
  type OrderImport,
} from "@/lib/features/documents/contract";
import { skippedOrderRows } from "@/lib/features/imports/contract";
import { EntryRow, UndoImport, wayIn } from "./entry-row";

export function OrderImportRow({ item, isWatched }: { item: OrderImport; isWatched: boolean }) {
  const { id, name, importedAt } = item;
  return (
    <EntryRow
      title={name}
      outcome={describeOrders(item)}
      origin={`Amazon's order history · ${wayIn(isWatched)}`}
      at={importedAt}
      problems={skippedOrderRows(item)}
    >
      <UndoImport<ImportUndo>
        name={name}
        path={`/api/purchases/imports/${id}`}
        warning="Its purchases go, with your edits of them. Any that a mail or another import also holds stay, and so do their bank charges."
        describe={(result) => describeRemoval(result, "order or refund", "orders and refunds")}
      />
    </EntryRow>
  );
}
