"use client";

import { useState } from "react";
import { useCategories } from "@/components/categories/context";
import { Disclosure } from "@/components/ui/disclosure";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Switch } from "@/components/ui/switch";
import { formatMoney, moneyOf } from "@/lib/base/money";
import { WEEKDAYS } from "@/lib/catalog/rules/days";
import { periodWords } from "@/lib/catalog/rules/period";
import {
  type Field as FieldName,
  fieldsOf,
  MAX_NAME_LENGTH,
  type Reading,
  type RuleKind,
} from "@/lib/catalog/rules/reading";
import { type Cue, PERIODS } from "@/lib/catalog/rules/types";
import type { Usual } from "@/lib/features/spending/contract";
import { AmountInput } from "./amount-input";
import { Chips, Choice, HourRange, MONTHS, MonthSums, Names, type Options } from "./rule-controls";

const KINDS: Options<RuleKind> = [
  ["limit", "A limit"],
  ["ban", "Something I am not buying"],
  ["wait", "Something to sleep on"],
  ["allowance", "Something that is always fine"],
  ["goal", "A goal"],
  ["trigger", "A trigger"],
  ["owned", "Something I own"],
  ["income", "Income"],
  ["balance", "A balance"],
  ["bill", "A fixed cost"],
];
const AIMS: Options<Reading["aim"]> = [
  ["save", "Save up"],
  ["repay", "Pay off"],
  ["pursue", "Learn or train"],
  ["cut-back", "Cut back"],
];
const ACCOUNTS: Options<Reading["account"]> = [
  ["cash", "Money to spend"],
  ["savings", "Savings"],
  ["investment", "Investments"],
  ["debt", "A debt"],
];
const CUES: Options<Cue> = [
  ["sale", "Sales"],
  ["mood", "Moods"],
  ["payday", "Payday"],
  ["weekend", "Weekends"],
  ["social", "Social media"],
  ["drinking", "A few drinks"],
  ["free-shipping", "Free shipping"],
];
const RATES: Options<Reading["period"]> = PERIODS.map((period) => [period, periodWords(period)]);
const DAYS: Options<number> = [1, 2, 3, 4, 5, 6, 0].map((day) => [day, WEEKDAYS[day]?.slice(0, 3) ?? ""]);
const SHORT_MONTHS: Options<number> = MONTHS.map(([month, name]) => [month, name.slice(0, 3)]);

function LimitNames() {
  const names = [...useCategories().offered.map(({ name }) => name), "Fun money", "Everything else", "Total"];
  return (
    <datalist id="limit-names">
      {names.map((name) => (
        <option key={name} value={name} />
      ))}
    </datalist>
  );
}

const AMOUNT_LABELS: Partial<Record<RuleKind, string>> = {
  ban: "Only over",
  wait: "Only over",
  allowance: "Only up to",
};
const SUBJECT_HINTS: Partial<Record<RuleKind, string>> = {
  ban: "With commas between them. Leave it empty for anything.",
  wait: "With commas between them. Leave it empty for anything.",
  limit: "Leave it empty to count what the name says.",
};

interface Props {
  reading: Reading;
  onChange: (fields: Partial<Reading>) => void;
}

function Conditions({ reading: { hours, weekdays, months, lastDay }, onChange }: Props) {
  const [isOpenAtFirst] = useState(Boolean(hours || lastDay || weekdays.length + months.length));
  return (
    <Disclosure summary="Only at certain times" open={isOpenAtFirst}>
      <div className="space-y-4">
        <HourRange label="From" value={hours} onChange={(hours) => onChange({ hours })} />
        <Chips label="On" options={DAYS} value={weekdays} onChange={(weekdays) => onChange({ weekdays })} />
        <Chips label="In" options={SHORT_MONTHS} value={months} onChange={(months) => onChange({ months })} />
        <Field label="Last day">
          <Input
            type="date"
            min="2000-01-01"
            max="2099-12-31"
            value={lastDay ?? ""}
            onChange={({ target }) => onChange({ lastDay: target.value || null })}
          />
        </Field>
      </div>
    </Disclosure>
  );
}

/** The fields that this kind of rule has. */
export function RuleFields({
  reading,
  hasKind,
  usual,
  onChange,
}: Props & { hasKind: boolean; usual?: Usual }) {
  const { kind, aim, name, amount, soFar, currency, period } = reading;
  const has = (field: FieldName) => fieldsOf(reading).includes(field);
  const [isNarrowedAtFirst] = useState(reading.subject.length + reading.except.length > 0);
  const names = (
    <>
      {has("subject") && (
        <Names
          label={kind === "owned" ? "Things" : "Things, shops or categories"}
          hint={SUBJECT_HINTS[kind] ?? "With commas between them."}
          value={reading.subject}
          onChange={(subject) => onChange({ subject })}
        />
      )}
      {has("except") && (
        <Names label="Except" value={reading.except} onChange={(except) => onChange({ except })} />
      )}
    </>
  );

  return (
    <>
      {hasKind && (
        <Choice label="This is" options={KINDS} value={kind} onChange={(kind) => onChange({ kind })} />
      )}
      {has("aim") && <Choice label="To" options={AIMS} value={aim} onChange={(aim) => onChange({ aim })} />}
      {has("account") && (
        <Choice
          label="It holds"
          options={ACCOUNTS}
          value={reading.account}
          onChange={(account) => onChange({ account })}
        />
      )}
      {has("name") && (
        <Field
          label={kind === "goal" ? "What for" : "Name"}
          hint={kind === "limit" && "A category, a kind of thing, a shop, or Fun money."}
        >
          <Input
            maxLength={MAX_NAME_LENGTH}
            list={kind === "limit" ? "limit-names" : undefined}
            value={name ?? ""}
            onChange={({ target }) => onChange({ name: target.value.trimStart() || null })}
          />
        </Field>
      )}
      <LimitNames />
      {kind !== "limit" && names}
      {has("amount") && (
        <div className="grid grid-cols-2 gap-3">
          <Field
            label={`${AMOUNT_LABELS[kind] ?? "Amount"} (${currency})`}
            hint={
              usual &&
              (usual.proposed
                ? `Usually ${formatMoney(moneyOf({ amount: usual.usual, currency }))}`
                : "Nothing spent on it lately")
            }
          >
            <AmountInput
              min={kind === "balance" ? undefined : 0}
              value={amount ?? ""}
              onChange={({ target }) => onChange({ amount: target.value || null })}
            />
          </Field>
          {has("period") && (
            <Choice
              label="How often"
              options={RATES}
              value={period ?? "month"}
              onChange={(period) => onChange({ period, inMonths: [] })}
            />
          )}
          {kind === "goal" && (
            <Field label="So far">
              <AmountInput
                value={soFar ?? ""}
                onChange={({ target }) => onChange({ soFar: target.value || null })}
              />
            </Field>
          )}
        </div>
      )}
      {kind === "limit" && (
        <>
          <Switch
            label="Rolls over"
            hint="What is left, or over, is carried into the next period."
            checked={reading.rollsOver}
            onCheckedChange={(rollsOver) => onChange({ rollsOver })}
          />
          {(period ?? "month") === "month" && (
            <MonthSums value={reading.inMonths} onChange={(inMonths) => onChange({ inMonths })} />
          )}
          <Disclosure summary="What it counts" open={isNarrowedAtFirst}>
            <div className="space-y-4">{names}</div>
          </Disclosure>
        </>
      )}
      {has("cues") && (
        <>
          <Chips
            label="What sets it off"
            options={CUES}
            value={reading.cues}
            onChange={(cues) => onChange({ cues })}
          />
          <HourRange label="From" value={reading.hours} onChange={(hours) => onChange({ hours })} />
        </>
      )}
      {has("lastDay") && <Conditions reading={reading} onChange={onChange} />}
    </>
  );
}
