"use client";

import { useEffect } from "react";
import { usePoll } from "@/components/hooks/use-poll";
import { CardList } from "@/components/ui/card";
import type { MailboxStatus } from "@/lib/features/mail/contract";
import { MailboxRow } from "./mailbox-row";

const SYNCING_POLL_MS = 1_500;
const IDLE_POLL_MS = 15_000;

export function MailboxList({ mailboxes }: { mailboxes: MailboxStatus[] }) {
  const { data, mutate } = usePoll<{ items: MailboxStatus[] }>("/api/mailboxes", {
    initial: { items: mailboxes },
    every: (reply) =>
      reply?.items.some(({ health }) => health === "syncing") ? SYNCING_POLL_MS : IDLE_POLL_MS,
  });
  // A refresh of the page, as follows every action, is newer than the last poll.
  useEffect(() => void mutate({ items: mailboxes }, { revalidate: false }), [mailboxes, mutate]);
  return (
    <CardList aria-label="Connected mailboxes">
      {data?.items.map((mailbox) => (
        <MailboxRow key={mailbox.id} mailbox={mailbox} />
      ))}
    </CardList>
  );
}
