import { Download } from "lucide-react";
import { Backups } from "@/components/data/backups";
import { DeleteAccount } from "@/components/data/delete-account";
import { RestoreArchive } from "@/components/data/restore-archive";
import { ActionRow } from "@/components/ui/action-row";
import { Button } from "@/components/ui/button";
import { CardList } from "@/components/ui/card";
import { Section } from "@/components/ui/section";
import { describeHoldings, hasBackups, listBackups, listHoldings } from "@/lib/features/account";
import { requireUser } from "@/lib/platform/auth/session";

export const metadata = { title: "Your data" };

const SPREADSHEETS = [
  { label: "Memories", href: "/api/memories/export" },
  { label: "Purchases", href: "/api/purchases/export" },
  { label: "Loyalty cards", href: "/api/memberships/export" },
];

export default async function DataPage() {
  const user = await requireUser();
  const holdings = await listHoldings(user.id);
  return (
    <>
      <Section title="Export" description="For a backup, a move to another install, or your own sums.">
        <CardList>
          <ActionRow
            title="Everything"
            hint="Mail, bank rows, memories, cards, notes and decisions in one file. It holds no passwords or tokens, and is not encrypted."
          >
            <Button asChild size="sm" variant="primary">
              <a href="/api/archive" download>
                <Download />
                Export archive
              </a>
            </Button>
          </ActionRow>
          <ActionRow title="Spreadsheets" hint="CSV files for Excel, Numbers or Sheets.">
            {SPREADSHEETS.map(({ label, href }) => (
              <Button key={href} asChild size="sm">
                <a href={href} download aria-label={`${label} as CSV`}>
                  {label}
                </a>
              </Button>
            ))}
          </ActionRow>
        </CardList>
      </Section>
      {hasBackups() && (
        <Section
          title="Backups"
          description="Made each day that something changes, and before an upgrade. They are on the same disk as your data, so download one now and then."
        >
          <Backups {...(await listBackups(user.id))} timeZone={user.timeZone} />
        </Section>
      )}
      <Section title="Restore">
        <RestoreArchive obstacle={holdings.length > 0 ? describeHoldings(holdings) : null} />
      </Section>
      <Section title="Delete">
        <DeleteAccount isOwner={user.isOwner} />
      </Section>
    </>
  );
}
