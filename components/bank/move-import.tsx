"use client";

import { ArrowRightLeft } from "lucide-react";
import { useState } from "react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import { describeMove, type MoveResult } from "@/lib/features/bank/contract";
import { AccountNameInput } from "./account-name-input";
import { AccountOptions } from "./account-options";
import type { NamedAccount } from "./requests";

interface MoveImportProps {
  id: string;
  name: string;
  /** Those that the import has rows for. */
  accounts: NamedAccount[];
}

export function MoveImport({ id, name, accounts }: MoveImportProps) {
  const [from, setFrom] = useState<string>();
  const [account, setAccount] = useState("");
  const move = useAction(
    () => api<MoveResult>(`/api/bank/imports/${id}`, { method: "PATCH", body: { account, from } }),
    { success: describeMove, inlineError: true },
  );

  function reset() {
    setFrom(accounts[0]?.id);
    setAccount("");
  }

  return (
    <ConfirmDialog
      trigger={
        <Button size="sm" aria-label={`Move the import of ${name}`}>
          <ArrowRightLeft aria-hidden /> Move
        </Button>
      }
      title={<span className="line-clamp-2 wrap-anywhere">Move {name}</span>}
      description={`Its transactions go${accounts.length === 1 ? ` from ${accounts[0]?.name}` : ""} to the account that you name, with your edits. Any that are there already count once.`}
      confirmLabel="Move"
      variant="primary"
      disabled={account.trim() === ""}
      onOpenChange={reset}
      onConfirm={move.run}
    >
      {accounts.length > 1 && (
        <Field label="From" className="mb-4">
          <Select value={from} onChange={({ target }) => setFrom(target.value)}>
            <AccountOptions accounts={accounts} />
          </Select>
        </Field>
      )}
      <Field label="To the account" hint="A new name makes a new account." error={move.error}>
        <AccountNameInput value={account} onChange={setAccount} />
      </Field>
    </ConfirmDialog>
  );
}
