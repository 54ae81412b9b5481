import { useState } from "react";
import useSWR from "swr";
import { CategorySelect } from "@/components/categories/category-select";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { usePaused } from "@/components/hooks/use-paused";
import { Amount } from "@/components/ui/amount";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Notice } from "@/components/ui/notice";
import { Select } from "@/components/ui/select";
import { Switch } from "@/components/ui/switch";
import { countOf } from "@/lib/base/counts";
import { typedDecimal } from "@/lib/base/figures";
import { moneyOf } from "@/lib/base/money";
import {
  type Choice,
  type ChoicePreview,
  type NewChoice,
  newChoiceSchema,
  PILE_LABELS,
  pileSchema,
} from "@/lib/features/memories/contract";
import { deleteChoice, saveChoice } from "./requests";

export type Accounts = { id: string; name: string }[];

/** Many phones' keypads have a comma and no point. What is no figure is left for the schema to refuse. */
const asDecimal = (typed?: string | null) => typed && (typedDecimal(typed) ?? typed);

function Preview({ choice }: { choice: NewChoice }) {
  const body = usePaused(JSON.stringify(choice));
  const { data, error } = useSWR<ChoicePreview, Error>(
    ["/api/choices/preview", body],
    ([path]: [string]) => api<ChoicePreview>(path, { body: JSON.parse(body) }),
    { keepPreviousData: true, revalidateOnFocus: false },
  );
  if (error) return <Notice tone="danger">{error.message}</Notice>;
  if (!data) return <p className="text-subtle">Looking for memories…</p>;
  const { matched, changed, examples } = data;
  return (
    <div role="status" className="space-y-2">
      <p className="font-medium">
        {matched === 0 ? "No memory fits yet." : `It would change ${countOf(changed, "memory", "memories")}.`}{" "}
        {matched > changed && (
          <span className="font-normal text-subtle">
            {matched - changed} more are so already, or were edited by hand.
          </span>
        )}
      </p>
      <ul className="text-[0.8125rem] text-muted">
        {examples.map((memory) => (
          <li key={memory.id} className="flex justify-between gap-3">
            <span className="truncate">{memory.description}</span> <Amount money={moneyOf(memory)} />
          </li>
        ))}
      </ul>
    </div>
  );
}

export function ChoiceDialog({
  choice,
  accounts,
  onClose,
}: {
  choice: Choice | null;
  accounts: Accounts;
  onClose: () => void;
}) {
  const [when, setWhen] = useState<NewChoice["when"]>(choice?.when ?? {});
  const [set, setSet] = useState<NewChoice["set"]>(choice?.set ?? {});
  const { data, error } = newChoiceSchema.safeParse({
    when: { ...when, minAmount: asDecimal(when.minAmount), maxAmount: asDecimal(when.maxAmount) },
    set: { ...set, tag: set.tag?.replace(/^#/, "") },
  });
  const save = useAction((valid: NewChoice) => saveChoice(valid, choice?.id), {
    success: "Choice saved",
    undo: (saved) => (choice ? saveChoice(choice, saved.id) : deleteChoice(saved)),
  });
  const condition = (field: keyof typeof when) => ({
    value: when[field] ?? "",
    onChange: ({ target }: { target: { value: string } }) =>
      setWhen({ ...when, [field]: target.value || null }),
  });
  const setting = (field: "name" | "tag") => ({
    value: set[field] ?? "",
    onChange: ({ target }: { target: { value: string } }) =>
      setSet({ ...set, [field]: target.value || null }),
  });

  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      focusPanel
      className="max-w-lg"
      title={choice ? "Change a standing choice" : "New standing choice"}
      variant="primary"
      confirmLabel="Save"
      disabled={!data}
      onConfirm={() => data && save.run(data)}
    >
      <div className="space-y-5">
        <fieldset className="grid grid-cols-2 gap-3">
          <legend className="eyebrow mb-2">When all that you fill in holds</legend>
          <Field label="Merchant is">
            <Input maxLength={200} {...condition("merchant")} />
          </Field>
          <Field label="Text has">
            <Input maxLength={200} {...condition("text")} />
          </Field>
          <Field label="Amount from">
            <Input inputMode="decimal" {...condition("minAmount")} />
          </Field>
          <Field label="Amount up to">
            <Input inputMode="decimal" {...condition("maxAmount")} />
          </Field>
          <Field label="Account" className="col-span-2">
            <Select {...condition("accountId")}>
              <option value="">Any account</option>
              {accounts.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </Select>
          </Field>
        </fieldset>
        <fieldset className="grid grid-cols-2 gap-3">
          <legend className="eyebrow mb-2">Then set</legend>
          <Field label="Name">
            <Input maxLength={60} {...setting("name")} />
          </Field>
          <Field label="Category">
            <CategorySelect
              none="As it is"
              value={set.category ?? null}
              onChange={(category) => setSet({ ...set, category })}
            />
          </Field>
          <Field label="Tag">
            <Input maxLength={40} {...setting("tag")} />
          </Field>
          <Field label="Pile">
            <Select
              value={set.pile ?? ""}
              onChange={({ target }) => setSet({ ...set, pile: pileSchema.safeParse(target.value).data })}
            >
              <option value="">As it is</option>
              {pileSchema.options.map((pile) => (
                <option key={pile} value={pile}>
                  {PILE_LABELS[pile]}
                </option>
              ))}
            </Select>
          </Field>
          <Switch
            className="col-span-2"
            label="Do not count it"
            checked={set.isUncounted ?? false}
            onCheckedChange={(isUncounted) => setSet({ ...set, isUncounted })}
          />
        </fieldset>
        <div className="border-t pt-4">
          {data ? <Preview choice={data} /> : <p className="text-subtle">{error.issues[0]?.message}.</p>}
        </div>
      </div>
    </ConfirmDialog>
  );
}
