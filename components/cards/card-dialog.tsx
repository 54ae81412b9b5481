"use client";

import { type FormEvent, useId, useState } from "react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Select } from "@/components/ui/select";
import { HOTEL_BRANDS, type HotelBrand } from "@/lib/catalog/loyalty/hotel-senders";
import { brandSchema, PROGRAMS } from "@/lib/catalog/loyalty/programs";
import { type Card, type NewCard, newMembershipSchema } from "@/lib/features/loyalty/contract";
import { changeCard } from "./requests";

/** Edits `card`, or adds a new one. */
export function CardDialog({ card, onClose }: { card?: Card; onClose: () => void }) {
  const [formId, tiersId] = [useId(), useId()];
  const [brand, setBrand] = useState<HotelBrand>(card?.hotelBrand ?? "Marriott");
  const [mistake, setMistake] = useState<string>();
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
    const parsed = newMembershipSchema.safeParse({ ...fields, expiresOn: fields.expiresOn || null });
    setMistake(parsed.error?.issues[0]?.message);
    if (parsed.success) save.run(parsed.data);
  }

  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={card ? "Edit card" : "Add a card"}
      description="A scan never changes what you type here."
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
          <Select
            name="hotelBrand"
            value={brand}
            onChange={(event) => setBrand(brandSchema.parse(event.target.value))}
          >
            {HOTEL_BRANDS.map((option) => (
              <option key={option} value={option}>
                {PROGRAMS[option].name}
              </option>
            ))}
          </Select>
        </Field>
        <Field label="Membership number" error={mistake ?? save.error} className="col-span-2">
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
            {PROGRAMS[brand].tiers.map((tier) => (
              <option key={tier} value={tier} />
            ))}
          </datalist>
        </Field>
        <Field label="Valid until" hint="Optional">
          <Input name="expiresOn" type="date" max="9999-12-31" defaultValue={card?.expiresOn ?? ""} />
        </Field>
      </form>
    </Dialog>
  );
}
