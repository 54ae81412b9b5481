"use client";

import { Download, Printer, Receipt } from "lucide-react";
import { Button } from "@/components/ui/button";
import { Sheet } from "@/components/ui/sheet";
import type { SourceView } from "@/lib/features/purchases/contract";
import { ReadAgainButton, StatusBadge } from "./mail-status";
import { useLocation } from "./use-location";

export function MailSheet({ mail }: { mail: SourceView | null }) {
  const [location, go] = useLocation();
  if (mail?.id !== location.mail) return null;
  return (
    <Sheet
      open
      onOpenChange={() => go({ mail: null })}
      className="max-sm:h-[92dvh] sm:w-[min(46rem,calc(100vw-1rem))]"
      title={<span className="line-clamp-2 wrap-anywhere">{mail.subject || "No subject"}</span>}
      description={<span className="wrap-anywhere">{mail.from}</span>}
      footer={
        <>
          <Button variant="ghost" asChild>
            <a href={`/api/emails/${mail.id}/view`} target="_blank" rel="noreferrer">
              <Printer />
              <span className="max-sm:sr-only">Open to print</span>
            </a>
          </Button>
          <Button variant="ghost" className="mr-auto" asChild>
            <a href={`/api/emails/${mail.id}/raw`} download>
              <Download />
              <span className="max-sm:sr-only">Download</span>
            </a>
          </Button>
          <ReadAgainButton mail={mail} />
          {mail.purchaseId && (
            <Button onClick={() => go({ mail: null, purchase: mail.purchaseId })}>
              <Receipt />
              Purchase
            </Button>
          )}
        </>
      }
    >
      <div className="flex h-full flex-col gap-3">
        <p className="flex flex-wrap items-center gap-2 text-muted">
          <StatusBadge status={mail.fate} />
          {mail.reason}
        </p>
        <iframe
          title="The mail"
          sandbox=""
          src={`/api/emails/${mail.id}/view`}
          className="min-h-48 w-full flex-1 rounded-xl border"
        />
        <p className="text-[0.8125rem] text-subtle">
          Images and links are off, so the sender cannot tell that you looked.
        </p>
      </div>
    </Sheet>
  );
}
