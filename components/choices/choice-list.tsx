"use client";

import { Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { useCategories } from "@/components/categories/context";
import { useAnswer } from "@/components/hooks/use-answer";
import { ActionRow } from "@/components/ui/action-row";
import { Button } from "@/components/ui/button";
import { CardList } from "@/components/ui/card";
import { Section } from "@/components/ui/section";
import { type Choice, PILE_LABELS } from "@/lib/features/memories/contract";
import { type Accounts, ChoiceDialog } from "./choice-dialog";
import { deleteChoice, saveChoice } from "./requests";

const joined = (parts: unknown[]) => parts.filter(Boolean).join(" · ");

function conditionsOf(
  { merchant, text, accountId, minAmount, maxAmount }: Choice["when"],
  accounts: Accounts,
) {
  const account = accounts.find(({ id }) => id === accountId)?.name ?? "a deleted account";
  return joined([
    merchant,
    text && `Text has “${text}”`,
    accountId && `On ${account}`,
    minAmount && `From ${minAmount}`,
    maxAmount && `Up to ${maxAmount}`,
  ]);
}

function ChoiceRow({ choice, accounts, onEdit }: { choice: Choice; accounts: Accounts; onEdit: () => void }) {
  const { nameOf } = useCategories();
  const remove = useAnswer(() => deleteChoice(choice), {
    success: "Choice deleted",
    undo: () => saveChoice(choice),
  });
  const { name, category, tag, pile, isUncounted } = choice.set;
  const title = conditionsOf(choice.when, accounts);
  if (remove.isAnswered) return null;
  return (
    <ActionRow
      title={title}
      hint={joined([
        name && `Named ${name}`,
        category && nameOf(category),
        tag && `Tagged ${tag}`,
        pile && PILE_LABELS[pile],
        isUncounted && "Not counted",
      ])}
    >
      <Button
        size="icon"
        variant="ghost"
        aria-label={`Delete the choice for ${title}`}
        onClick={() => remove.run()}
      >
        <Trash2 />
      </Button>
      <Button size="sm" aria-label={`Change the choice for ${title}`} onClick={onEdit}>
        Change
      </Button>
    </ActionRow>
  );
}

export function ChoiceList({ choices, accounts }: { choices: Choice[]; accounts: Accounts }) {
  const [open, setOpen] = useState<{ choice: Choice | null } | null>(null);
  return (
    <Section
      title="Standing choices"
      description="They hold for earlier memories and later ones, but never against what you set on a memory by hand."
      actions={
        <Button onClick={() => setOpen({ choice: null })}>
          <Plus />
          New choice
        </Button>
      }
    >
      <CardList>
        {choices.map((choice) => (
          <ChoiceRow key={choice.id} choice={choice} accounts={accounts} onEdit={() => setOpen({ choice })} />
        ))}
      </CardList>
      {open && <ChoiceDialog choice={open.choice} accounts={accounts} onClose={() => setOpen(null)} />}
    </Section>
  );
}
