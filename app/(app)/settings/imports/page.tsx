import type { Metadata } from "next";
import Link from "next/link";
import { ConnectionRow } from "@/components/bank/connection-row";
import { ImportRow } from "@/components/bank/import-row";
import { TokenDialog } from "@/components/bank/token-dialog";
import { DocumentRow } from "@/components/import/document-row";
import { DropZone } from "@/components/import/drop-zone";
import { FileImportRow } from "@/components/import/file-import-row";
import { OrderImportRow } from "@/components/import/order-import-row";
import { WatchedFileRow } from "@/components/import/watched-file-row";
import { WatchedFolderRow } from "@/components/import/watched-folder";
import { Pager } from "@/components/purchases/pager";
import { ActionRow } from "@/components/ui/action-row";
import { Button } from "@/components/ui/button";
import { CardList } from "@/components/ui/card";
import { Section } from "@/components/ui/section";
import { listAccountNames, listBankConnections } from "@/lib/features/bank";
import { getWatchedFolder } from "@/lib/features/imports";
import { type ImportEntry, listImportEntries } from "@/lib/features/overview";
import { requireUser } from "@/lib/platform/auth/session";

export const metadata: Metadata = { title: "Imports" };

const ENTRIES_PER_PAGE = 30;

export default async function ImportSettings({
  searchParams,
}: {
  searchParams: Promise<{ cursor?: string }>;
}) {
  const [{ id: userId }, { cursor }] = await Promise.all([requireUser(), searchParams]);
  const [connections, folder, entries, accounts] = await Promise.all([
    listBankConnections(userId),
    getWatchedFolder(userId),
    listImportEntries({ userId, limit: ENTRIES_PER_PAGE, cursor }),
    listAccountNames(userId),
  ]);

  function rowOf(entry: ImportEntry) {
    if (entry.type === "file") return <WatchedFileRow key={entry.id} file={entry} />;
    const isWatched = entry.watchedFile !== null;
    if (entry.type === "orders") return <OrderImportRow key={entry.id} item={entry} isWatched={isWatched} />;
    if (entry.type === "upload") return <FileImportRow key={entry.id} item={entry} isWatched={isWatched} />;
    if (entry.type === "document")
      return <DocumentRow key={entry.id} source={entry} watchedFile={entry.watchedFile} />;
    const own = accounts.filter(({ id }) => entry.accountIds.includes(id));
    return <ImportRow key={entry.id} item={entry} accounts={own} isWatched={isWatched} />;
  }

  return (
    <>
      <Section
        title="Without exporting"
        description={
          <>
            Set these up once. Mailboxes are under{" "}
            <Link href="/settings/mail" className="link">
              Mail
            </Link>
            .
          </>
        }
      >
        <CardList aria-label="Sources">
          {connections.map((connection) => (
            <ConnectionRow key={connection.id} connection={connection} />
          ))}
          {connections.length === 0 && (
            <ActionRow title="Bank sync" hint="Transactions arrive a few times a day, through SimpleFIN.">
              <TokenDialog trigger={<Button size="sm">Connect a bank</Button>} />
            </ActionRow>
          )}
          {folder.isAvailable && <WatchedFolderRow folder={folder} />}
        </CardList>
      </Section>
      <Section title="What came in" description="Every file, sync and receipt, and what became of it.">
        <DropZone namesAccount isAboveList />
        <CardList aria-label="What came in">{entries.items.map(rowOf)}</CardList>
        <Pager next={entries.next} />
      </Section>
    </>
  );
}
