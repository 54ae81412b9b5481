import { api } from "@/components/hooks/api";
import { useAnswer } from "@/components/hooks/use-answer";
import type { Edits } from "@/lib/features/purchases/contract";

export const editPurchase = (id: string, body: Edits) =>
  api(`/api/purchases/${id}`, { method: "PATCH", body });

export const editPurchases = (ids: string[], changes: Pick<Edits, "confirmed" | "deleted">) =>
  api("/api/purchases", { method: "PATCH", body: { ids, changes } });

export function usePurchaseActions(id: string, onDeleted?: () => void) {
  const confirm = useAnswer(() => editPurchase(id, { confirmed: true }), {
    success: "Counted",
    undo: () => editPurchase(id, { confirmed: false }),
  });
  const remove = useAnswer(() => api(`/api/purchases/${id}`, { method: "DELETE" }), {
    success: "Purchase deleted",
    undo: () => editPurchase(id, { deleted: false }),
    onSuccess: onDeleted,
  });
  return { confirm, remove };
}
