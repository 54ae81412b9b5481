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
import { DoubtfulMatchRow } from "@/components/memories/doubtful-match-row";
import { PeopleQuestionRow } from "@/components/memories/people";
import type { NeedsGroup } from "@/components/needs/group";
import { notesGroups } from "@/components/notes/needs";
import { ChannelRow } from "@/components/notifications/channel-row";
import { UnsureReceiptRow } from "@/components/purchases/unsure-receipt-row";
import { TidyRow } from "@/components/spending/tidy-row";
import { StuckWorkRow } from "@/components/tasks/stuck-work-row";
import { Card, CardList } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeader } from "@/components/ui/page-header";
import { Section } from "@/components/ui/section";
import { listStuckWork } from "@/inngest/stuck-work";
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
      rows: [...needs.alerts, ...needs.alertQuestions].map((alert) => (
        <AlertRow key={alert.id} alert={alert} />
      )),
    },
    {
      title: "Files in the watched folder",
      description: "Each is imported once you answer.",
      rows: needs.fileQuestions.map((file) => <WatchedFileRow key={file.id} file={file} />),
    },
    ...bankGroups(needs.bank),
    ...notesGroups(needs.notes),
    ...checkoutGroups(needs.checkout),
    {
      title: "Is this you, or your household?",
      description: "Money that you move to yourselves is not spending. Until you say, it counts.",
      rows: needs.people.length > 0 ? [<PeopleQuestionRow key="people" people={needs.people} />] : [],
    },
    {
      title: "The same purchase?",
      description: "Until you say, the charge counts and the receipt waits.",
      rows: needs.matches.map((match) => <DoubtfulMatchRow key={match.purchaseId} match={match} />),
    },
    {
      title: "Did you buy this?",
      description: "These receipts count once you, or a matching charge, confirm them.",
      rows: needs.receipts.map((purchase) => <UnsureReceiptRow key={purchase.id} purchase={purchase} />),
    },
    {
      title: "Much is in Other",
      description: "Reports and limits are only as good as the categories.",
      rows: needs.isOtherLarge ? [<TidyRow key="tidy" />] : [],
    },
    {
      title: "Is this your card?",
      description: "A number is used at checkout only once it is confirmed.",
      rows: needs.cards.map((card) => <ReviewCardRow key={card.id} card={card} />),
    },
  ].filter(({ rows }) => rows.length > 0);

  return (
    <>
      <PageHeader title="Needs you" description="The few things that Keepsake cannot settle by itself." />
      <div className="space-y-10">
        {needs.hasHeldMail && <CostPrompt />}
        {groups.map(({ title, description, rows }) => (
          <Section key={title} title={title} description={description} className="has-[>ul:empty]:hidden">
            <CardList>{rows}</CardList>
          </Section>
        ))}
        {groups.length === 0 && !needs.hasHeldMail && (
          <Card>
            <EmptyState
              icon={<CircleCheck />}
              title="Nothing needs you"
              description="Doubtful matches, unsure receipts, cards to review, parked items and anything that breaks will wait here."
            />
          </Card>
        )}
      </div>
    </>
  );
}
