"use client";

import { useState } from "react";
import useSWR from "swr";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { dayIn, formatDay } from "@/lib/base/dates";
import type { DatesChanges, ItemDates, PurchaseDates } from "@/lib/features/alerts/contract";

const today = () => dayIn(Intl.DateTimeFormat().resolvedOptions().timeZone);

function sentenceOf({ returnBy, warrantyUntil, returnedOn }: ItemDates): string {
  if (returnedOn) return `Returned on ${formatDay(returnedOn)}`;
  const said = (lead: string, deadline: ItemDates["returnBy"]) =>
    deadline && `${lead} ${deadline.source === "estimate" ? "about " : ""}${formatDay(deadline.day)}`;
  return [said("Return by", returnBy), said("Warranty until", warrantyUntil)].filter(Boolean).join(" · ");
}

interface DatesDialogProps {
  item: ItemDates;
  shopDays: number | null;
  onSave: (changes: DatesChanges) => Promise<boolean>;
  onClose: () => void;
}

function DatesDialog({ item, shopDays, onSave, onClose }: DatesDialogProps) {
  const shown = {
    returnBy: item.returnBy?.day,
    warrantyUntil: item.warrantyUntil?.day,
    returnedOn: item.returnedOn,
  };
  // Only what is typed is saved, so that an estimate stays one.
  const [typed, setTyped] = useState<Partial<Record<keyof typeof shown, string | null>>>({});
  const [days, setDays] = useState(String(shopDays ?? ""));
  const dayField = (field: keyof typeof shown, label: string) => (
    <Field label={label}>
      <Input
        type="date"
        value={(field in typed ? typed[field] : shown[field]) ?? ""}
        onChange={({ target }) => setTyped({ ...typed, [field]: target.value || null })}
      />
    </Field>
  );
  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      focusPanel
      title={<span className="line-clamp-2 wrap-anywhere">{item.name}</span>}
      variant="primary"
      confirmLabel="Save"
      onConfirm={() => onSave({ items: [{ key: item.key, ...typed }], shopDays: days ? Number(days) : null })}
    >
      <div className="grid grid-cols-2 gap-4">
        {dayField("returnBy", "Return by")}
        {dayField("warrantyUntil", "Warranty until")}
        <Field
          label="This shop takes returns for"
          hint="In days. It corrects every estimate for the shop."
          className="col-span-2"
        >
          <Input
            type="number"
            min={0}
            max={365}
            value={days}
            onChange={({ target }) => setDays(target.value)}
          />
        </Field>
        <div className="col-span-2">
          {item.returnedOn || typed.returnedOn ? (
            dayField("returnedOn", "Returned on")
          ) : (
            <Button
              onClick={async () =>
                (await onSave({ items: [{ key: item.key, returnedOn: today() }] })) && onClose()
              }
            >
              I returned this
            </Button>
          )}
        </div>
      </div>
    </ConfirmDialog>
  );
}

/** The line under an item's name. `position` is its place in the purchase. */
export function ItemDatesLine({ purchaseId, position }: { purchaseId: string; position: number }) {
  const path = `/api/purchases/${purchaseId}/dates`;
  const { data, mutate } = useSWR(path, api<PurchaseDates>, { shouldRetryOnError: false });
  const [isOpen, setOpen] = useState(false);
  const save = useAction((body: DatesChanges) => api<PurchaseDates>(path, { method: "PATCH", body }), {
    success: (_, { items }) =>
      items?.[0]?.returnedOn ? "Keepsake will watch for the refund" : "Dates saved",
    onSuccess: (dates) => mutate(dates),
  });
  const item = data?.items[position];
  if (!data || !item) return null;
  return (
    <>
      <button
        type="button"
        className="text-left text-[0.8125rem] text-subtle underline decoration-line-strong underline-offset-3 hover:text-ink"
        onClick={() => setOpen(true)}
      >
        {sentenceOf(item) || "Return or warranty"}
      </button>
      {isOpen && (
        <DatesDialog item={item} shopDays={data.shopDays} onSave={save.run} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
