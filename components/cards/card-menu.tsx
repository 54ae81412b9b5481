"use client";

import { Mail, Pencil, Search, Star, Trash2 } from "lucide-react";
import { useState } from "react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Menu, MenuItem, MenuSeparator } from "@/components/ui/menu";
import { isBrand } from "@/lib/catalog/loyalty/programs";
import type { Card } from "@/lib/features/loyalty/contract";
import { CardDialog } from "./card-dialog";
import { changeCard } from "./requests";
import { SearchDialog } from "./search-dialog";

interface CardMenuProps {
  card: Card;
  hasSiblings: boolean;
  canScan: boolean;
}

export function CardMenu({ card, hasSiblings, canScan }: CardMenuProps) {
  const [dialog, setDialog] = useState<"edit" | "search" | null>(null);
  const { brand } = card;
  const close = () => setDialog(null);
  const makePrimary = useAction(() => changeCard(card, { isPrimary: true }));
  const followMail = useAction(() => changeCard(card, { balance: null }));
  const remove = useAction(() => api(`/api/memberships/${card.id}`, { method: "DELETE" }), {
    success: `${card.programName} card deleted`,
    undo: () => changeCard(card, { status: "confirmed" }),
  });

  return (
    <>
      <Menu label={`More for ${card.programName} ending ${card.membershipNumber.slice(-4)}`}>
        <MenuItem onSelect={() => setDialog("edit")}>
          <Pencil /> Edit
        </MenuItem>
        {hasSiblings && !card.isPrimary && (
          <MenuItem onSelect={() => makePrimary.run()}>
            <Star /> Make primary
          </MenuItem>
        )}
        {card.newerBalance && (
          <MenuItem onSelect={() => followMail.run()}>
            <Mail /> Use the balance in my mail
          </MenuItem>
        )}
        {isBrand(brand) && (
          <MenuItem disabled={!canScan} onSelect={() => setDialog("search")}>
            <Search /> Search {brand} again
          </MenuItem>
        )}
        <MenuSeparator />
        <MenuItem danger onSelect={() => remove.run()}>
          <Trash2 /> Delete
        </MenuItem>
      </Menu>
      {dialog === "edit" && <CardDialog card={card} onClose={close} />}
      {dialog === "search" && isBrand(brand) && <SearchDialog brand={brand} onClose={close} />}
    </>
  );
}
