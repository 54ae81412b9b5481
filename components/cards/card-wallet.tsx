import { cn } from "@/components/ui/cn";
import type { Day } from "@/lib/base/dates";
import { HOTEL_BRANDS } from "@/lib/catalog/loyalty/hotel-senders";
import type { Card } from "@/lib/features/loyalty/contract";
import { CardMenu } from "./card-menu";
import { MembershipCard } from "./membership-card";

export function CardWallet({ cards, today, canScan }: { cards: Card[]; today: Day; canScan: boolean }) {
  const groups = HOTEL_BRANDS.map((brand) => ({
    brand,
    own: cards.filter(({ hotelBrand }) => hotelBrand === brand),
  }))
    .filter(({ own }) => own.length > 0)
    // A brand with several cards takes a whole row, so those go first and leave no gaps.
    .sort((a, b) => Number(b.own.length > 1) - Number(a.own.length > 1));
  return (
    <div className="grid grid-cols-1 gap-x-5 gap-y-7 lg:grid-cols-2">
      {groups.map(({ brand, own }) => (
        <section key={brand} className={cn("min-w-0", own.length > 1 && "col-span-full")}>
          <h2 className="eyebrow mb-2.5 pl-2">
            {brand}
            {own.length > 1 && ` · ${own.length} numbers`}
          </h2>
          <div className={cn("grid grid-cols-1 gap-5", own.length > 1 && "lg:grid-cols-2")}>
            {own.map((card) => (
              <MembershipCard
                key={card.id}
                card={card}
                today={today}
                menu={<CardMenu card={card} hasSiblings={own.length > 1} canScan={canScan} />}
              />
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}
