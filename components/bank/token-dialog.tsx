"use client";

import { type ReactNode, useState } from "react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { PROVIDERS } from "@/lib/features/bank/contract";

/** Takes a setup token: for a new connection, or with `connectionId` for one that has lost its access. */
export function TokenDialog({ trigger, connectionId }: { trigger: ReactNode; connectionId?: string }) {
  const [token, setToken] = useState("");
  const connect = useAction(
    () =>
      connectionId
        ? api(`/api/bank/connections/${connectionId}`, { method: "PATCH", body: { token } })
        : api("/api/bank/connections", { body: { provider: "simplefin", token } }),
    {
      success: "Connected. Your accounts are on their way.",
      inlineError: true,
      onSuccess: () => setToken(""),
    },
  );
  return (
    <ConfirmDialog
      trigger={trigger}
      title={connectionId ? "Reconnect SimpleFIN" : "Connect through SimpleFIN"}
      description="SimpleFIN is a paid service for banks in the US and Canada. It can only read, and Keepsake never sees your bank's password."
      confirmLabel="Connect"
      variant="primary"
      disabled={!token.trim()}
      onConfirm={connect.run}
    >
      <p className="mb-4">
        Link your banks there, then{" "}
        <a href={PROVIDERS.simplefin.setupUrl} target="_blank" rel="noreferrer" className="link">
          create a setup token
        </a>
        .
      </p>
      <Field label="Setup token" hint="It works once." error={connect.error}>
        <Input
          value={token}
          onChange={({ target }) => setToken(target.value)}
          autoComplete="off"
          spellCheck={false}
        />
      </Field>
    </ConfirmDialog>
  );
}
