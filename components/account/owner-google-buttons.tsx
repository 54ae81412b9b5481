"use client";

import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";

const PATH = "/api/account/google";

export function AttachGoogleButton() {
  const attach = useAction(() => api<{ url: string }>(PATH, { method: "POST" }), {
    onSuccess: ({ url }) => window.location.assign(url),
  });
  return (
    <Button size="sm" pending={attach.pending} onClick={() => attach.run()}>
      Attach Google
    </Button>
  );
}

export function KeepGoogleButton() {
  const keep = useAction(() => api(PATH, { method: "PATCH", body: { confirmed: true } }), {
    success: "Kept",
  });
  return (
    <Button size="sm" pending={keep.pending} onClick={() => keep.run()}>
      Keep it
    </Button>
  );
}

interface RemoveProps {
  email: string | null;
  /** Whether this browser's own session ends with the account. */
  signsOut: boolean;
}

export function RemoveGoogleButton({ email, signsOut }: RemoveProps) {
  const remove = useAction(() => api(PATH, { method: "DELETE" }), {
    success: "Removed",
    onSuccess: () => signsOut && window.location.assign("/signin"),
  });
  const description = [
    "It can no longer sign in, and the browsers that it signed in are signed out.",
    signsOut && "So is this one: come back with your private link, or run “keepsake link”.",
    "If it was someone else's, also replace your private link and look over your API tokens.",
  ];
  return (
    <ConfirmDialog
      title={`Remove ${email}?`}
      description={description.filter(Boolean).join(" ")}
      confirmLabel="Remove account"
      onConfirm={remove.run}
      trigger={<Button size="sm">Remove</Button>}
    />
  );
}
