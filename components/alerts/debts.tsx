"use client";

import { HandCoins } from "lucide-react";
import Link from "next/link";
import { useState } from "react";
import useSWR from "swr";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { memoriesPath } from "@/components/memories/search-params";
import { ActionRow } from "@/components/ui/action-row";
import { Amount } from "@/components/ui/amount";
import { Button } from "@/components/ui/button";
import { CardList } from "@/components/ui/card";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { countOf } from "@/lib/base/counts";
import { type Day, daysBetween } from "@/lib/base/dates";
import { typedDecimal } from "@/lib/base/figures";
import { formatMoney, moneyOf } from "@/lib/base/money";
import type { Debt, MemoryDetail } from "@/lib/features/memories/contract";
import type { Page } from "@/lib/platform/http/pages";

const addDebt = (body: { memoryId: string; debtor: string; amount?: string }) => api("/api/debts", { body });

export function DebtRow({ debt, today }: { debt: Debt; today?: Day }) {
  const { id, memoryId, debtor, description, date, amount, open, currency, paymentIds } = debt;
  const forget = useAction(() => api(`/api/debts/${id}`, { method: "DELETE" }), {
    success: paymentIds.length > 0 ? "Forgotten. Its payments count as money in again" : "No longer owed",
    undo: () => addDebt({ memoryId, debtor, amount }),
  });
  const paid = Number(open) === 0 ? "Paid back" : open !== amount && `Part of ${formatMoney(moneyOf(debt))}`;
  const age = today && countOf(Math.max(0, daysBetween(date, today)), "day");
  return (
    <ActionRow
      title={debtor}
      hint={
        <>
          {today && (
            <Link href={memoriesPath({ memory: memoryId })} className="link">
              {description}
            </Link>
          )}{" "}
          {[age && `· ${age} ago`, paid].filter(Boolean).join(" · ")}
        </>
      }
    >
      <Amount
        money={moneyOf({ amount: Number(open) === 0 ? amount : open, currency })}
        className="font-medium"
      />
      <Button
        size="sm"
        variant="ghost"
        aria-label={`Forget what ${debtor} owes`}
        pending={forget.pending}
        onClick={() => forget.run()}
      >
        Forget
      </Button>
    </ActionRow>
  );
}

function DebtDialog({ memory }: { memory: MemoryDetail }) {
  const [debtor, setDebtor] = useState("");
  const [amount, setAmount] = useState("");
  const add = useAction(
    () =>
      addDebt({
        memoryId: memory.id,
        debtor,
        amount: amount.trim() ? (typedDecimal(amount) ?? amount) : undefined,
      }),
    {
      success: "Keepsake will watch for the payment",
      inlineError: true,
    },
  );
  return (
    <ConfirmDialog
      trigger={
        <Button size="sm" variant="ghost">
          <HandCoins />
          Somebody owes me for this
        </Button>
      }
      title="Owed to me"
      description="When a payment that fits comes in, Keepsake asks you. A yes lowers what this cost."
      variant="primary"
      confirmLabel="Save"
      disabled={!debtor.trim()}
      onConfirm={add.run}
    >
      <div className="space-y-4">
        <Field label="Who" hint="A person, an employer or an insurer.">
          <Input maxLength={60} value={debtor} onChange={({ target }) => setDebtor(target.value)} />
        </Field>
        <Field label="How much" hint="Leave it empty for all of it." error={add.error}>
          <Input
            inputMode="decimal"
            placeholder={memory.amount}
            value={amount}
            onChange={({ target }) => setAmount(target.value)}
          />
        </Field>
      </div>
    </ConfirmDialog>
  );
}

export function MemoryDebts({ memory, version }: { memory: MemoryDetail; version: number }) {
  const { data } = useSWR(["/api/debts", version], ([path]) => api<Page<Debt>>(path), {
    keepPreviousData: true,
  });
  return (
    <div className="space-y-2">
      <CardList aria-label="Owed to me">
        {data?.items
          .filter(({ memoryId }) => memoryId === memory.id)
          .map((debt) => (
            <DebtRow key={debt.id} debt={debt} />
          ))}
      </CardList>
      <DebtDialog memory={memory} />
    </div>
  );
}
