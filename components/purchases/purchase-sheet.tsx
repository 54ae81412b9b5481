"use client";

import { Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { useAction } from "@/components/hooks/use-action";
import { useShortcut } from "@/components/hooks/use-shortcut";
import { Button } from "@/components/ui/button";
import { Sheet } from "@/components/ui/sheet";
import { formatDay } from "@/lib/base/dates";
import type { Edits, Purchase, PurchaseDetail } from "@/lib/features/purchases/contract";
import { BesidePaper } from "./beside-paper";
import { PurchaseDetails } from "./purchase-details";
import { PurchaseForm } from "./purchase-form";
import { useLocation } from "./use-location";
import { editPurchase, usePurchaseActions } from "./use-purchase-actions";

const FORM_ID = "purchase-form";

interface OpenSheetProps {
  purchase: Purchase;
  mails: PurchaseDetail["mails"] | undefined;
  listed: Purchase[];
}

function OpenSheet({ purchase, mails, listed }: OpenSheetProps) {
  const [, go] = useLocation();
  const [editedId, setEditedId] = useState<string | null>(null);
  const isEditing = editedId === purchase.id;
  const close = () => go({ purchase: null });
  const { confirm, remove } = usePurchaseActions(purchase.id, close);
  const save = useAction((changes: Edits) => editPurchase(purchase.id, changes), {
    success: "Saved",
    onSuccess: () => setEditedId(null),
    inlineError: true,
  });

  function step(by: number) {
    const neighbour = listed[listed.findIndex(({ id }) => id === purchase.id) + by];
    if (neighbour) go({ purchase: neighbour.id }, { history: "replace" });
  }
  const whileReading = { inOverlay: true, enabled: !isEditing };
  useShortcut("j", () => step(1), { ...whileReading, label: "Next purchase" });
  useShortcut("k", () => step(-1), { ...whileReading, label: "Previous purchase" });

  const footer = isEditing ? (
    <>
      <Button key="cancel" onClick={() => setEditedId(null)}>
        Cancel
      </Button>
      <Button key="save" variant="primary" type="submit" form={FORM_ID} pending={save.pending}>
        Save
      </Button>
    </>
  ) : (
    <>
      <Button variant="ghost" className="mr-auto" pending={remove.pending} onClick={() => remove.run()}>
        <Trash2 />
        Delete
      </Button>
      <Button onClick={() => setEditedId(purchase.id)}>
        <Pencil />
        Correct
      </Button>
      {purchase.status === "review" && purchase.amount !== null && (
        <Button variant="primary" pending={confirm.pending} onClick={() => confirm.run()}>
          Looks right
        </Button>
      )}
    </>
  );

  const isPaper = purchase.origin === "paper";
  const fields = isEditing ? (
    <PurchaseForm id={FORM_ID} purchase={purchase} error={save.error} onSave={save.run} />
  ) : (
    <PurchaseDetails purchase={purchase} mails={mails} />
  );

  return (
    <Sheet
      open
      onOpenChange={close}
      title={<span className="wrap-anywhere">{purchase.merchant}</span>}
      description={formatDay(purchase.date, { dateStyle: "full" })}
      footer={footer}
      className={isPaper ? "md:w-[min(58rem,calc(100vw-1rem))]" : undefined}
    >
      {isPaper ? <BesidePaper documentId={purchase.emailId}>{fields}</BesidePaper> : fields}
    </Sheet>
  );
}

/** Opens at once with what the list knows, and fills in the rest when the server's `detail` arrives. */
export function PurchaseSheet({ detail, listed }: { detail: PurchaseDetail | null; listed: Purchase[] }) {
  const [{ purchase: id, mail }] = useLocation();
  const loaded = detail?.id === id ? detail : undefined;
  const purchase = loaded ?? listed.find((candidate) => candidate.id === id);
  return purchase && !mail && <OpenSheet purchase={purchase} mails={loaded?.mails} listed={listed} />;
}
