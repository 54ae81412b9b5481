import { z } from "zod";
import { toDecimal } from "@/lib/base/money";
import { simplify } from "@/lib/base/text";
import { type Merchant, merchantFromName } from "@/lib/catalog/merchants";
import { categoryKeySchema } from "@/lib/catalog/user-categories";
import { type NewChoice, pileSchema } from "../contract";
import type { PlannedMemory } from "../reconcile/types";

export interface StandingChoice extends NewChoice {
  merchantKeys: string[];
  /** When it was made, in ms. */
  at: number;
}

export const standingSchema = z.object({
  category: z.object({ key: categoryKeySchema, at: z.number(), isNarrow: z.boolean() }).nullable(),
  pile: pileSchema.nullable(),
  tags: z.array(z.string()),
  isUncounted: z.boolean(),
});

/** What the standing choices come to, for one memory. */
export type Standing = z.infer<typeof standingSchema>;

export interface Subject {
  merchantKeys: string[];
  texts: (string | null | undefined)[];
  accountId: string | null;
  minor: number;
  currency: string;
}

export function holdsFor({ when, merchantKeys }: StandingChoice, subject: Subject): boolean {
  if (when.merchant && !merchantKeys.some((key) => subject.merchantKeys.includes(key))) return false;
  if (when.accountId && when.accountId !== subject.accountId) return false;
  const size = Number(toDecimal(Math.abs(subject.minor), subject.currency));
  if (size < Number(when.minAmount ?? 0) || size > Number(when.maxAmount ?? size)) return false;
  // From the start of a word, so that "rent" is not found in "current".
  const wanted = when.text && ` ${simplify(when.text)}`;
  return !wanted || subject.texts.some((text) => text && ` ${simplify(text)}`.includes(wanted));
}

/** It asks for more than a merchant, and so outranks a choice for the whole merchant. */
const isNarrow = ({ when: { merchant: _, ...rest } }: StandingChoice) => Object.values(rest).some(Boolean);

/** Where two choices set one thing, the narrower holds, and then the later. `held` is oldest first. */
function standingOf(held: StandingChoice[]): Standing | null {
  if (held.length === 0) return null;
  const ranked = held.toSorted((a, b) => Number(isNarrow(a)) - Number(isNarrow(b)));
  const filing = ranked.findLast(({ set }) => set.category);
  return {
    category: filing?.set.category
      ? { key: filing.set.category, at: filing.at, isNarrow: isNarrow(filing) }
      : null,
    pile: ranked.findLast(({ set }) => set.pile)?.set.pile ?? null,
    tags: [...new Set(held.flatMap(({ set }) => set.tag ?? []))],
    isUncounted: held.some(({ set }) => set.isUncounted),
  };
}

/** A merchant is known by the key of its name, so giving it another's name merges the two. */
export function renamed(merchant: Merchant, name: string): Merchant {
  const named = merchantFromName(name);
  const { processor, isCardStyle } = merchant;
  return { ...named, name, category: named.category ?? merchant.category, processor, isCardStyle };
}

/** Names are given in the order in which they were chosen, since a later choice may speak of an earlier one's name. */
export function applyStanding(memory: PlannedMemory, choices: StandingChoice[]): PlannedMemory {
  if (choices.length === 0) return memory;
  const { charge, receipt } = memory;
  const subject = {
    ...memory,
    merchantKeys: [memory.merchant.key],
    texts: [charge?.descriptor, memory.merchant.name, ...(receipt?.items ?? []).map(({ name }) => name)],
    accountId: charge?.accountId ?? null,
  };
  let { merchant } = memory;
  for (const choice of choices) {
    if (!choice.set.name || !holdsFor(choice, subject)) continue;
    merchant = renamed(merchant, choice.set.name);
    subject.merchantKeys.push(merchant.key);
    subject.texts.push(merchant.name);
  }
  return { ...memory, merchant, standing: standingOf(choices.filter((choice) => holdsFor(choice, subject))) };
}
