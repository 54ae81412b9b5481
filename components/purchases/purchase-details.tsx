"use client";

import { ChevronRight, Mail } from "lucide-react";
import type { ReactNode } from "react";
import { Amount } from "@/components/ui/amount";
import { Notice } from "@/components/ui/notice";
import { Skeleton } from "@/components/ui/skeleton";
import { toMinor } from "@/lib/money";
import type { MailFate, Purchase } from "@/lib/purchases/contract";
import type { PurchaseItem } from "@/lib/purchases/item";
import { PurchaseAmount } from "./purchase-amount";
import { PurchaseBadges } from "./purchase-badges";
import { useLocation } from "./use-location";

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="space-y-2">
      <h3 className="eyebrow">{title}</h3>
      {children}
    </section>
  );
}

function ItemRow({ item, currency }: { item: PurchaseItem; currency: string }) {
  const { name, quantity, price, size, color, variant, notes } = item;
  const attributes = [size && `Size ${size}`, color, variant, notes].filter(Boolean).join(" · ");
  return (
    <li className="flex items-baseline gap-4 py-2.5">
      <div className="min-w-0 flex-1">
        <p>{name}</p>
        {attributes && <p className="text-[0.8125rem] text-subtle">{attributes}</p>}
      </div>
      <p className="shrink-0 tabular-nums">
        {quantity !== 1 && <span className="text-subtle">{quantity} × </span>}
        {price !== null && <Amount money={{ minor: toMinor(price, currency), currency }} />}
      </p>
    </li>
  );
}

function MailLink({ mail }: { mail: MailFate }) {
  const [, go] = useLocation();
  return (
    <button
      type="button"
      className="flex w-full items-center gap-3 rounded-xl border px-3 py-2.5 text-left hover:bg-sunken/50"
      onClick={() => go({ mail: mail.id })}
    >
      <Mail aria-hidden className="size-4 shrink-0 text-subtle" />
      <span className="min-w-0 flex-1">
        <span className="block truncate font-medium">{mail.subject || "No subject"}</span>
        <span className="block truncate text-[0.8125rem] text-subtle">{mail.from}</span>
      </span>
      <ChevronRight aria-hidden className="size-4 shrink-0 text-subtle" />
    </button>
  );
}

export function PurchaseDetails({ purchase, mails }: { purchase: Purchase; mails: MailFate[] | undefined }) {
  const { items, currency, orderId, engine, confidence } = purchase;
  const facts = [
    ["Order number", orderId],
    ["Read by", engine === "built-in" ? "The built-in reader" : engine],
    ["Confidence", `${Math.round(confidence * 100)}%${purchase.isEdited ? ", then checked by you" : ""}`],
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
      {items.length > 0 && (
        <Part title={items.length === 1 ? "Item" : `${items.length} items`}>
          <ul className="divide-y border-y">
            {items.map((item, index) => (
              <ItemRow key={index} item={item} currency={currency} />
            ))}
          </ul>
        </Part>
      )}
      <Part title="From the mail">
        <p className="leading-relaxed text-muted">{purchase.emailContext}</p>
        {mails?.map((mail) => <MailLink key={mail.id} mail={mail} />) ?? (
          <Skeleton className="h-16 rounded-xl" />
        )}
      </Part>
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
