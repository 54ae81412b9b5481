"use client";

import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { ActionRow } from "@/components/ui/action-row";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { CopyField } from "@/components/ui/copy-field";
import { Switch } from "@/components/ui/switch";
import { TimeAgo } from "@/components/ui/time-ago";
import { CHANNEL_LABELS, type Channel } from "@/lib/features/notifications/contract";

function Status({ channel: { kind, problem, lastSentAt } }: { channel: Channel }) {
  if (problem) return <span className="text-danger">{problem}</span>;
  const verb = kind === "calendar" ? "fetched" : "sent";
  if (!lastSentAt) return `Nothing ${verb} yet`;
  return (
    <>
      Last {verb} <TimeAgo date={new Date(lastSentAt)} />
    </>
  );
}

export function ChannelRow({ channel }: { channel: Channel }) {
  const { id, kind, name, feedUrl, showsDetails } = channel;
  const path = `/api/channels/${id}`;
  const test = useAction(() => api(`${path}/test`, { method: "POST" }), { success: "Test sent" });
  const change = useAction((showsDetails: boolean) => api(path, { method: "PATCH", body: { showsDetails } }));
  const remove = useAction(() => api(path, { method: "DELETE" }));
  const details = (kind === "push" || kind === "ntfy") && (
    <Switch
      label="Name shops and sums"
      checked={showsDetails}
      disabled={change.pending}
      onCheckedChange={change.run}
    />
  );
  return (
    <ActionRow
      title={kind === "calendar" ? name : `${CHANNEL_LABELS[kind]} · ${name}`}
      hint={<Status channel={channel} />}
      below={feedUrl ? <CopyField label="feed address" value={feedUrl} /> : details}
    >
      <ConfirmDialog
        title={`Turn off ${CHANNEL_LABELS[kind].toLowerCase()}?`}
        description={
          kind === "calendar" ? "Its address stops working at once." : `Nothing more is sent to ${name}.`
        }
        confirmLabel="Turn off"
        onConfirm={remove.run}
        trigger={<Button size="sm">Turn off</Button>}
      />
      {feedUrl && (
        <Button size="sm" asChild>
          <a href={feedUrl} download="keepsake.ics">
            Try it
          </a>
        </Button>
      )}
      {kind !== "calendar" && (
        <Button size="sm" pending={test.pending} onClick={() => test.run()}>
          Send a test
        </Button>
      )}
    </ActionRow>
  );
}
