"use client";

import { ChevronRight, Mail, ReceiptText } from "lucide-react";
import { Notice } from "@/components/ui/notice";
import { Skeleton } from "@/components/ui/skeleton";
import { formatDay } from "@/lib/base/dates";
import { formatMoney, moneyOf } from "@/lib/base/money";
import type { Purchase, SourceView } from "@/lib/features/purchases/contract";
import { ItemList } from "./item-list";
import { PurchaseAmount } from "./purchase-amount";
import { PurchaseBadges } from "./purchase-badges";
import { useLocation } from "./use-location";

const HEADINGS = {
  mail: "From the mail",
  paper: "From the receipt",
  hand: "As you added it",
  export: "From the order history",
};

function MailLink({ mail, isMail }: { mail: SourceView; isMail: boolean }) {
  const Icon = isMail ? Mail : ReceiptText;
  const [, go] = useLocation();
  return (
    <button
      type="button"
      className="flex w-full items-center gap-3 rounded-xl border px-3 py-2.5 text-left hover:bg-sunken/50"
      onClick={() => go({ mail: mail.id })}
    >
      <Icon aria-hidden className="size-4 shrink-0 text-subtle" />
      <span className="min-w-0 flex-1">
        <span className="block truncate font-medium">{mail.subject || "No subject"}</span>
        <span className="block truncate text-[0.8125rem] text-subtle">{mail.from}</span>
      </span>
      <ChevronRight aria-hidden className="size-4 shrink-0 text-subtle" />
    </button>
  );
}

export function PurchaseDetails({
  purchase,
  mails,
}: {
  purchase: Purchase;
  mails: SourceView[] | undefined;
}) {
  const { kind, items, paidFromCredit, currency, orderId, engine, confidence } = purchase;
  const isRead = purchase.origin === null || purchase.origin === "paper";
  const facts: [label: string, value: string | false | null][] = [
    ["Order number", orderId],
    ["Paid with", purchase.paidWith ?? purchase.processor],
    [
      kind === "refund" ? "Refunded as credit" : "Paid from credit",
      paidFromCredit && formatMoney(moneyOf({ amount: paidFromCredit, currency })),
    ],
    ["Delivery", purchase.deliveryDate && formatDay(purchase.deliveryDate)],
    ["Read by", isRead && (engine === "built-in" ? "The built-in reader" : engine)],
    [
      "Confidence",
      isRead && `${Math.round(confidence * 100)}%${purchase.isEdited ? ", then checked by you" : ""}`,
    ],
  ];
  return (
    <div className="space-y-6 wrap-anywhere">
      <div className="space-y-1.5">
        <div className="flex flex-wrap items-center gap-2">
          <PurchaseAmount purchase={purchase} className="figure mr-1 text-4xl" />
          <PurchaseBadges purchase={purchase} />
        </div>
        <p className="text-muted">{purchase.description}</p>
      </div>
      {purchase.status === "review" && (
        <Notice tone="warning" title={purchase.doubt}>
          It counts once you confirm it, or a bank charge matches it.
        </Notice>
      )}
      <ItemList purchaseId={purchase.id} items={items} currency={currency} />
      <section className="space-y-2">
        <h3 className="eyebrow">{HEADINGS[purchase.origin ?? "mail"]}</h3>
        <p className="leading-relaxed text-muted">{purchase.emailContext}</p>
        {mails?.map((mail) => <MailLink key={mail.id} mail={mail} isMail={purchase.origin === null} />) ?? (
          <Skeleton className="h-16 rounded-xl" />
        )}
      </section>
      <dl className="space-y-1.5 text-[0.8125rem]">
        {facts.map(
          ([label, value]) =>
            value && (
              <div key={label} className="flex justify-between gap-4">
                <dt className="shrink-0 text-subtle">{label}</dt>
                <dd className="text-right">{value}</dd>
              </div>
            ),
        )}
      </dl>
    </div>
  );
}
