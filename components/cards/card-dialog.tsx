"use client";

import { type FormEvent, useId, useState } from "react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Select } from "@/components/ui/select";
import { asFigure, decimalOf } from "@/lib/base/figures";
import { KINDS } from "@/lib/catalog/loyalty/program";
import { brandsOfKinds, isBrand, PROGRAMS, programOf } from "@/lib/catalog/loyalty/programs";
import {
  type Card,
  cardKindSchema,
  type NewCard,
  newMembershipSchema,
} from "@/lib/features/loyalty/contract";
import { KIND_TITLES } from "./kinds";
import { changeCard } from "./requests";

const ANOTHER = "another";

type Mistakes = Partial<Record<PropertyKey, string>>;

/** People type "48,210" or "48 210". Anything else is left for the schema to refuse. */
function typedBalance(text: string): number | string | null {
  if (text.trim() === "") return null;
  const figure = asFigure(text.trim());
  return figure ? Number(decimalOf(figure)) : text;
}

/** Edits `card`, or adds a new one. */
export function CardDialog({ card, onClose }: { card?: Card; onClose: () => void }) {
  const [formId, tiersId] = [useId(), useId()];
  const [choice, setChoice] = useState(card ? (isBrand(card.brand) ? card.brand : ANOTHER) : "Marriott");
  const [mistakes, setMistakes] = useState<Mistakes>({});
  const save = useAction(
    (body: NewCard) => (card ? changeCard(card, body) : api("/api/memberships", { body })),
    {
      success: card ? "Card saved" : "Card added",
      onSuccess: onClose,
      inlineError: true,
    },
  );

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(event.currentTarget));
    const parsed = newMembershipSchema.safeParse({
      brand: choice,
      ...fields,
      expiresOn: fields.expiresOn || null,
      balance: typedBalance(String(fields.balance)),
      pointsExpireOn: fields.pointsExpireOn || null,
    });
    setMistakes(
      Object.fromEntries(parsed.error?.issues.map(({ path, message }) => [path[0], message]) ?? []),
    );
    if (parsed.success) save.run(parsed.data);
  }

  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={card ? "Edit card" : "Add a card"}
      description="No mail changes what you type here."
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" form={formId} variant="primary" pending={save.pending}>
            Save
          </Button>
        </>
      }
    >
      <form id={formId} onSubmit={submit} className="grid grid-cols-2 gap-4">
        <Field label="Program" className="col-span-2">
          <Select value={choice} onChange={(event) => setChoice(event.target.value)}>
            {KINDS.map((kind) => (
              <optgroup key={kind} label={KIND_TITLES[kind]}>
                {brandsOfKinds([kind]).map((brand) => (
                  <option key={brand} value={brand}>
                    {PROGRAMS[brand].name}
                  </option>
                ))}
              </optgroup>
            ))}
            <option value={ANOTHER}>Another program…</option>
          </Select>
        </Field>
        {choice === ANOTHER && (
          <>
            <Field label="Name" error={mistakes.brand}>
              <Input
                name="brand"
                defaultValue={card && !isBrand(card.brand) ? card.brand : ""}
                required
                maxLength={40}
                autoComplete="off"
              />
            </Field>
            <Field label="Kind">
              <Select name="kind" defaultValue={card?.kind ?? "other"}>
                {cardKindSchema.options.map((kind) => (
                  <option key={kind} value={kind}>
                    {KIND_TITLES[kind]}
                  </option>
                ))}
              </Select>
            </Field>
          </>
        )}
        <Field
          label="Membership number"
          error={mistakes.membershipNumber ?? save.error}
          className="col-span-2"
        >
          <Input
            name="membershipNumber"
            defaultValue={card?.membershipNumber}
            required
            autoComplete="off"
            className="font-mono"
          />
        </Field>
        <Field label="Tier" hint="Optional">
          <Input
            name="tier"
            defaultValue={card?.tier ?? ""}
            list={tiersId}
            maxLength={40}
            autoComplete="off"
          />
          <datalist id={tiersId}>
            {programOf(choice)?.tiers.map((tier) => (
              <option key={tier} value={tier} />
            ))}
          </datalist>
        </Field>
        <Field label="Valid until" hint="Optional" error={mistakes.expiresOn}>
          <Input name="expiresOn" type="date" max="9999-12-31" defaultValue={card?.expiresOn ?? ""} />
        </Field>
        <Field label="Balance" hint="Empty follows your mail" error={mistakes.balance}>
          <Input name="balance" inputMode="numeric" defaultValue={card?.balance ?? ""} autoComplete="off" />
        </Field>
        <Field label="Points expire" hint="Empty follows your mail" error={mistakes.pointsExpireOn}>
          <Input
            name="pointsExpireOn"
            type="date"
            max="9999-12-31"
            defaultValue={card?.pointsExpireOn ?? ""}
          />
        </Field>
      </form>
    </Dialog>
  );
}
