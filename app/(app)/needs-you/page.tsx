import { CircleCheck } from "lucide-react";
import { AlertRow } from "@/components/alerts/alert-row";
import { ConnectionRow } from "@/components/bank/connection-row";
import { bankGroups } from "@/components/bank/needs";
import { ReviewCardRow } from "@/components/cards/review-card-row";
import { checkoutGroups } from "@/components/checkout/needs";
import { BackupProblemRow } from "@/components/data/backup-problem-row";
import { CostPrompt } from "@/components/import/cost-prompt";
import { WatchedFileRow } from "@/components/import/watched-file-row";
import { WatchedFolderRow } from "@/components/import/watched-folder";
import { MailboxRow } from "@/components/mail/mailbox-row";
import type { NeedsGroup } from "@/components/needs/group";
import { GroupSection } from "@/components/needs/group-section";
import { moneyGroups } from "@/components/needs/money-groups";
import { notesGroups } from "@/components/notes/needs";
import { ChannelRow } from "@/components/notifications/channel-row";
import { TidyRow } from "@/components/spending/tidy-row";
import { StuckWorkRow } from "@/components/tasks/stuck-work-row";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeader } from "@/components/ui/page-header";
import { listStuckWork } from "@/inngest/stuck-work";
import { countOf } from "@/lib/base/counts";
import { documentReceived } from "@/lib/features/documents";
import { listNeeds } from "@/lib/features/overview";
import { requireUser } from "@/lib/platform/auth/session";

export const metadata = { title: "Needs you" };

export default async function NeedsYouPage() {
  const { id: userId } = await requireUser();
  const [needs, stuck] = await Promise.all([listNeeds(userId), listStuckWork(userId)]);
  const groups: NeedsGroup[] = [
    {
      title: "Backups",
      description: "The earlier ones are kept.",
      rows: needs.backupProblem ? [<BackupProblemRow key="backups" problem={needs.backupProblem} />] : [],
    },
    {
      title: "Connections",
      description: "Nothing new comes from these until they are mended.",
      rows: [
        ...needs.mailboxes.map((mailbox) => <MailboxRow key={mailbox.id} mailbox={mailbox} />),
        ...needs.bankConnections.map((each) => <ConnectionRow key={each.id} connection={each} />),
        ...(needs.folder.problem ? [<WatchedFolderRow key="folder" folder={needs.folder} />] : []),
      ],
    },
    {
      title: "Not delivered",
      description: "Keepsake keeps trying. To change a password, set the same address up again in Settings.",
      rows: needs.channels.map((channel) => <ChannelRow key={channel.id} channel={channel} />),
    },
    {
      title: "Stopped work",
      description: "Nothing is lost. Trying again goes on from where it stopped.",
      rows: stuck.map((work) => (
        <StuckWorkRow
          key={`${work.event}${work.status}${work.reason}`}
          work={work}
          listedAt={work.event === documentReceived.name ? "/purchases?view=mail" : undefined}
        />
      )),
    },
    {
      title: "Money at stake",
      description: "What runs out soonest comes first, and then the most money.",
      rows: needs.alerts.map((alert) => <AlertRow key={alert.id} alert={alert} />),
      offer: needs.hasChannel
        ? undefined
        : { href: "/settings/notifications", text: "Be told of the next one" },
    },
    ...checkoutGroups(needs.checkout),
    {
      title: "Files in the watched folder",
      description: "Each is imported once you answer.",
      rows: needs.fileQuestions.map((file) => <WatchedFileRow key={file.id} file={file} />),
      bundle: { count: needs.fileQuestions.length, summary: countOf(needs.fileQuestions.length, "file") },
    },
    ...moneyGroups(needs),
    ...bankGroups(needs.bank),
    ...notesGroups(needs.notes),
    {
      title: "Much is in Other",
      description: "Reports and limits are only as good as the categories.",
      rows: needs.isOtherLarge ? [<TidyRow key="tidy" />] : [],
    },
    {
      title: "Is this your card?",
      description: "A number is used at checkout only once it is confirmed.",
      rows: needs.cards.map((card) => <ReviewCardRow key={card.id} card={card} />),
      bundle: { count: needs.cards.length, summary: countOf(needs.cards.length, "loyalty number") },
    },
  ].filter(({ rows }) => rows.length > 0);

  return (
    <>
      <PageHeader title="Needs you" description="The few things that Keepsake cannot settle by itself." />
      <div className="space-y-10">
        {needs.hasHeldMail && <CostPrompt />}
        {groups.map((group) => (
          <GroupSection key={group.title} group={group} />
        ))}
        {groups.length === 0 && !needs.hasHeldMail && (
          <Card>
            <EmptyState
              icon={<CircleCheck />}
              title="Nothing needs you"
              description="Money that you could get back, deadlines, questions about receipts and anything that breaks will wait here."
            />
          </Card>
        )}
      </div>
    </>
  );
}
