"use client";

import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { usePoll } from "@/components/hooks/use-poll";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { CopyField } from "@/components/ui/copy-field";
import { Notice } from "@/components/ui/notice";
import { TimeAgo } from "@/components/ui/time-ago";
import type { InboundStatus } from "@/lib/features/mail/contract";

const PATH = "/api/inbound/address";
/** Gmail's confirmation arrives while the user is looking at this page. */
const POLL_MS = 5_000;

export function InboundCard({ initial }: { initial: InboundStatus }) {
  const { data = initial, mutate } = usePoll<InboundStatus>(PATH, { every: POLL_MS, initial });
  const onSuccess = () => void mutate();
  const replace = useAction(() => api(PATH, { method: "POST" }), {
    success: "You have a new address",
    onSuccess,
  });
  const dismiss = useAction(() => api("/api/inbound/forwarding", { method: "DELETE" }), { onSuccess });
  const { address, lastMailAt, forwarding } = data;
  return (
    <div className="space-y-3">
      {forwarding && (
        <Notice
          title="Gmail asks you to confirm forwarding"
          action={
            <>
              {forwarding.link && (
                <Button asChild size="sm" variant="primary">
                  <a href={forwarding.link} target="_blank" rel="noreferrer">
                    Confirm at Google
                  </a>
                </Button>
              )}
              <Button size="sm" variant="ghost" onClick={() => dismiss.run()}>
                Dismiss
              </Button>
            </>
          }
        >
          <span className="wrap-anywhere">
            Confirm only if {forwarding.account ?? "the mailbox"} is yours.
          </span>
          {forwarding.code && ` The code is ${forwarding.code}.`}
        </Notice>
      )}
      <CopyField label="inbound address" value={address ?? ""} />
      <div className="flex flex-wrap items-center justify-between gap-x-4">
        <p className="text-[0.8125rem] text-subtle">
          {lastMailAt ? (
            <>
              The last mail came <TimeAgo date={lastMailAt} />.
            </>
          ) : (
            "No mail has come yet."
          )}
        </p>
        <ConfirmDialog
          trigger={
            <Button size="sm" variant="ghost">
              Replace address
            </Button>
          }
          title="Replace your address?"
          description="Mail to the old one is refused at once, so forwarding has to be set up again."
          confirmLabel="Replace"
          onConfirm={replace.run}
        />
      </div>
    </div>
  );
}
