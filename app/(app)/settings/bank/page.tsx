import type { Metadata } from "next";
import Link from "next/link";
import { currencyChoices } from "@/components/account/currency-choices";
import { AccountList } from "@/components/bank/account-list";
import { ImportRow } from "@/components/bank/import-row";
import { SyncSection } from "@/components/bank/sync-section";
import { DropZone } from "@/components/import/drop-zone";
import { Button } from "@/components/ui/button";
import { CardList } from "@/components/ui/card";
import { Section } from "@/components/ui/section";
import { listAccounts, listBankConnections, listImports } from "@/lib/features/bank";
import { requireUser } from "@/lib/platform/auth/session";

export const metadata: Metadata = { title: "Bank" };

const IMPORTS_PER_PAGE = 20;

export default async function BankSettings({ searchParams }: { searchParams: Promise<{ cursor?: string }> }) {
  const [user, { cursor }] = await Promise.all([requireUser(), searchParams]);
  const [connections, accounts, imports] = await Promise.all([
    listBankConnections(user.id),
    listAccounts(user.id),
    listImports({ userId: user.id, limit: IMPORTS_PER_PAGE, cursor }),
  ]);
  return (
    <>
      <SyncSection connections={connections} />
      <Section
        title="Add a bank file"
        description="Download your transactions from any bank or card as CSV, Excel, OFX, QIF, CAMT.053 or MT940, or take its PDF statement. Periods may overlap: only what is new is added."
      >
        <DropZone namesAccount />
      </Section>
      {accounts.length > 0 && (
        <Section
          title="Accounts"
          description="After an account's latest day, Keepsake knows only your receipts."
        >
          <AccountList accounts={accounts} currencies={currencyChoices()} />
        </Section>
      )}
      {imports.items.length > 0 && (
        <Section title="Imports">
          <CardList aria-label="Imports">
            {imports.items.map((item) => (
              <ImportRow
                key={item.id}
                item={item}
                accounts={accounts
                  .filter(({ id }) => item.accountIds.includes(id))
                  .map(({ id, name }) => ({ id, name }))}
              />
            ))}
          </CardList>
        </Section>
      )}
      {(cursor || imports.next) && (
        <nav aria-label="Pages of imports" className="flex gap-2">
          {cursor && (
            <Button asChild>
              <Link href="/settings/bank">Newest</Link>
            </Button>
          )}
          {imports.next && (
            <Button asChild>
              <Link href={`/settings/bank?cursor=${imports.next}`}>Older</Link>
            </Button>
          )}
        </nav>
      )}
    </>
  );
}
