import type { SearchParams } from "nuqs/server";
import { AddButton } from "@/components/import/add-button";
import { loadLocation } from "@/components/purchases/location";
import { MailList } from "@/components/purchases/mail-list";
import { MailSheet } from "@/components/purchases/mail-sheet";
import { NoPurchases } from "@/components/purchases/no-purchases";
import { Pager } from "@/components/purchases/pager";
import { PurchaseList } from "@/components/purchases/purchase-list";
import { PurchaseSheet } from "@/components/purchases/purchase-sheet";
import { RereadNotice } from "@/components/purchases/reread-notice";
import { Toolbar } from "@/components/purchases/toolbar";
import { MEMORIES_PAGES } from "@/components/shell/destinations";
import { startOverAt } from "@/components/shell/start-over";
import { LinkTabs } from "@/components/ui/link-tabs";
import { PageHeader } from "@/components/ui/page-header";
import { offerReread } from "@/lib/features/documents";
import { hasMemorySql } from "@/lib/features/memories";
import {
  countFailedMail,
  countPurchasesToReview,
  findPurchase,
  findSource,
  listPurchases,
  listSources,
} from "@/lib/features/purchases";
import type { PurchaseFilter } from "@/lib/features/purchases/contract";
import { requireUser } from "@/lib/platform/auth/session";

export const metadata = { title: "Receipts" };

const PAGE_SIZE = 50;
const FILTERS = {
  all: {},
  review: { status: "review" },
  refunds: { kind: "refund" },
  deleted: { status: "deleted" },
} satisfies Record<string, PurchaseFilter>;

export default async function PurchasesPage({ searchParams }: { searchParams: Promise<SearchParams> }) {
  const { id: userId } = await requireUser();
  const { view, q, cursor, purchase: purchaseId, mail: documentId } = await loadLocation(searchParams);
  const counted = hasMemorySql("purchaseId");
  const page = { userId, limit: PAGE_SIZE, cursor: cursor ?? undefined };
  const [purchases, mails, purchase, mail, toReview, failed, offer] = await Promise.all([
    view === "mail" ? null : listPurchases({ ...page, ...FILTERS[view], q, counted }),
    view === "mail" ? listSources(page) : null,
    purchaseId ? findPurchase({ userId, purchaseId }, counted) : null,
    documentId ? findSource({ userId, documentId }) : null,
    countPurchasesToReview(userId, counted),
    countFailedMail(userId),
    offerReread(userId),
  ]).catch(startOverAt(`/purchases?view=${view}`));

  return (
    <>
      <PageHeader
        title="Receipts"
        description="The receipts behind your memories, as Keepsake read them."
        actions={<AddButton />}
      />
      <LinkTabs label="Memories" pages={MEMORIES_PAGES} className="-mt-4 mb-5" />
      <div className="space-y-6">
        {offer.count > 0 && <RereadNotice offer={offer} />}
        <Toolbar toReview={toReview} failed={failed} />
        {mails && <MailList mails={mails.items} />}
        {purchases?.items.length === 0 && <NoPurchases view={view} isSearch={q !== ""} />}
        {purchases && <PurchaseList purchases={purchases.items} />}
        <Pager next={(purchases ?? mails)?.next ?? null} />
      </div>
      <PurchaseSheet detail={purchase} listed={purchases?.items ?? []} />
      <MailSheet mail={mail} />
    </>
  );
}
