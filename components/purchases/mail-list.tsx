"use client";

import { Inbox } from "lucide-react";
import { Card, CardList, CardRow } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { TimeAgo } from "@/components/ui/time-ago";
import type { SourceView } from "@/lib/features/purchases/contract";
import { ReadAgainButton, StatusBadge } from "./mail-status";
import { useLocation } from "./use-location";

function MailRow({ mail }: { mail: SourceView }) {
  const [, go] = useLocation();
  return (
    <CardRow className="flex-wrap gap-y-2 hover:bg-sunken/50">
      <div className="min-w-0 flex-1 basis-44">
        <button
          type="button"
          className="block max-w-full truncate text-left font-medium after:absolute after:inset-0"
          onClick={() => go({ mail: mail.id })}
        >
          {mail.subject || "No subject"}
        </button>
        <p className="truncate text-[0.8125rem] text-subtle">
          {mail.from || "Unknown sender"} · <TimeAgo date={mail.sentAt} />
        </p>
        {mail.reason && <p className="mt-0.5 text-[0.8125rem] wrap-anywhere text-muted">{mail.reason}</p>}
      </div>
      <div className="ml-auto flex items-center gap-3">
        <StatusBadge status={mail.fate} />
        {mail.fate === "failed" && <ReadAgainButton mail={mail} size="sm" />}
      </div>
    </CardRow>
  );
}

export function MailList({ mails }: { mails: SourceView[] }) {
  if (mails.length === 0) {
    return (
      <Card>
        <EmptyState
          icon={<Inbox />}
          title="No mail sent in yet"
          description="Each mail that you forward or drop in is listed here, with what became of it."
        />
      </Card>
    );
  }
  return (
    <CardList aria-label="Mail">
      {mails.map((mail) => (
        <MailRow key={mail.id} mail={mail} />
      ))}
    </CardList>
  );
}
