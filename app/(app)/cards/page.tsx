import { CardWallet } from "@/components/cards/card-wallet";
import { CardsActions } from "@/components/cards/cards-actions";
import { MissingPrograms } from "@/components/cards/missing-programs";
import { NoCards } from "@/components/cards/no-cards";
import { ReviewCardRow } from "@/components/cards/review-card-row";
import { ScanPanel } from "@/components/cards/scan-panel";
import { CardList } from "@/components/ui/card";
import { PageHeader } from "@/components/ui/page-header";
import { Section } from "@/components/ui/section";
import { dayIn } from "@/lib/base/dates";
import { lastSearches, latestScan, listCards, mailToScan } from "@/lib/features/loyalty";
import { requireUser } from "@/lib/platform/auth/session";

export const metadata = { title: "Loyalty" };

export default async function CardsPage() {
  const user = await requireUser();
  // Before the cards: a scan that is seen as finished has saved them all.
  const scan = await latestScan(user.id);
  const [cards, searches, mail] = await Promise.all([
    listCards(user.id),
    lastSearches(user.id),
    mailToScan(user.id),
  ]);
  const confirmed = cards.filter(({ status }) => status === "confirmed");
  const toReview = cards.filter(({ status }) => status === "review");
  const isScanning = scan?.status === "running";
  const isNew = cards.length === 0 && (!scan || !mail.hasMail) && !isScanning;
  const today = dayIn(user.timeZone);

  return (
    <>
      <PageHeader
        title="Loyalty"
        description="Your hotel, airline and car-hire numbers and points, found in your mail."
        actions={<CardsActions mail={mail} hasCards={cards.length > 0} offersScan={!isNew && !isScanning} />}
      />
      <div className="space-y-10">
        {isNew ? <NoCards mail={mail} /> : scan && <ScanPanel key={scan.id} initial={scan} />}
        {confirmed.length > 0 && (
          <CardWallet cards={confirmed} today={today} canScan={mail.hasMail && !isScanning} />
        )}
        {toReview.length > 0 && (
          <Section title="Are these yours?" description="Keepsake was not sure enough to add them by itself.">
            <CardList>
              {toReview.map((card) => (
                <ReviewCardRow key={card.id} card={card} />
              ))}
            </CardList>
          </Section>
        )}
        {!isNew && !isScanning && (
          <MissingPrograms
            cards={[...confirmed, ...toReview]}
            searches={searches}
            today={today}
            canScan={mail.hasMail}
          />
        )}
      </div>
    </>
  );
}
