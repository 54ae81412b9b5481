"use client";

import { type FormEvent, useState } from "react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Sheet } from "@/components/ui/sheet";
import { faultOf, type Reading, readingOf } from "@/lib/catalog/rules/reading";
import type { RuleView } from "@/lib/features/notes/contract";
import { RuleFields } from "./rule-fields";
import { useRuleSheet } from "./use-rule-sheet";
import { useUsual } from "./use-usual";

interface RuleSheetProps {
  rule: RuleView | undefined;
  initial: Reading;
  isLimitOnly: boolean;
  onClose: () => void;
}

function RuleSheet({ rule, initial, isLimitOnly, onClose }: RuleSheetProps) {
  const [typed, setTyped] = useState(initial);
  const [hasOwnAmount, setHasOwnAmount] = useState(initial.amount !== null);
  const usual = useUsual(typed);
  // A new limit follows the proposal until the user types a sum.
  const reading =
    hasOwnAmount || !usual?.proposed ? typed : { ...typed, amount: String(Number(usual.proposed)) };
  const [isTried, setTried] = useState(false);
  const path = rule ? `/api/rules/${rule.id}` : "/api/rules";
  const save = useAction(
    (whole: Reading) =>
      api<RuleView>(path, rule ? { method: "PATCH", body: { ...whole, status: "active" } } : { body: whole }),
    { success: ({ sentence }) => sentence, onSuccess: onClose, inlineError: true },
  );
  const ignore = useAction(() => api(path, { method: "PATCH", body: { status: "ignored" } }), {
    success: "Ignored until you change its line",
    undo: () => api(path, { method: "PATCH", body: { status: rule?.status } }),
    onSuccess: onClose,
  });
  const remove = useAction(() => api(path, { method: "DELETE" }), {
    success: "The limit is removed",
    undo: () => api("/api/rules", { body: readingOf(initial) }),
    onSuccess: onClose,
  });
  const fault = faultOf(readingOf(reading));
  const error = (isTried && fault) || save.error;
  const noun = isLimitOnly ? "limit" : "rule";

  function change(fields: Partial<Reading>) {
    if ("amount" in fields) setHasOwnAmount(true);
    setTyped((held) => ({ ...held, ...fields }));
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    setTried(true);
    if (!fault) save.run(readingOf(reading));
  }

  return (
    <Sheet
      open
      onOpenChange={onClose}
      title={rule ? `Change this ${noun}` : `Add a ${noun}`}
      description={
        rule ? (
          <span className="line-clamp-4 wrap-anywhere">
            {rule.note}: “{rule.line}”
          </span>
        ) : (
          "It is written into your notes as a plain line."
        )
      }
      footer={
        <>
          {error && (
            <Notice tone="danger" className="w-full">
              {error}
            </Notice>
          )}
          {rule && isLimitOnly && (
            <Button variant="ghost" className="mr-auto" pending={remove.pending} onClick={() => remove.run()}>
              Remove
            </Button>
          )}
          {rule && !isLimitOnly && rule.status !== "ignored" && (
            <Button variant="ghost" className="mr-auto" pending={ignore.pending} onClick={() => ignore.run()}>
              {rule.status === "active" ? "Turn off" : "Ignore"}
            </Button>
          )}
          <Button variant="primary" type="submit" form="rule" pending={save.pending}>
            Save the {noun}
          </Button>
        </>
      }
    >
      <form id="rule" onSubmit={submit} className="space-y-4">
        <RuleFields reading={reading} hasKind={!isLimitOnly} usual={usual} onChange={change} />
        {rule && !rule.isPlain && (
          <p className="text-[0.8125rem] text-subtle">
            Your own words stay as they are. A change is added as a plain line.
          </p>
        )}
      </form>
    </Sheet>
  );
}

/** The form that the address asks for, if any. */
export function RuleSheets({
  rules,
  currency,
  isLimitOnly = false,
}: {
  rules: RuleView[];
  currency: string;
  isLimitOnly?: boolean;
}) {
  const [{ rule: id, add, name }, open] = useRuleSheet();
  const rule = rules.find((each) => each.id === id);
  const initial = rule ?? (add && { kind: add, currency, name });
  if (!initial) return null;
  return (
    <RuleSheet
      key={id ?? add}
      rule={rule}
      initial={{ ...readingOf(initial), aim: rule?.aim ?? "save", account: rule?.account ?? "cash" }}
      isLimitOnly={isLimitOnly}
      onClose={() => open(null)}
    />
  );
}
