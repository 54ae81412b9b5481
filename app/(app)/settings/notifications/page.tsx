import { DigestDialog, FeedButton, NtfyDialog } from "@/components/notifications/channel-dialogs";
import { ChannelRow } from "@/components/notifications/channel-row";
import { PushButton } from "@/components/notifications/push-button";
import { CardList } from "@/components/ui/card";
import { Section } from "@/components/ui/section";
import { listChannels, pushKeys } from "@/lib/features/notifications";
import type { ChannelKind } from "@/lib/features/notifications/contract";
import { requireUser } from "@/lib/platform/auth/session";

export const metadata = { title: "Notifications" };

export default async function NotificationsPage() {
  const channels = await listChannels((await requireUser()).id);

  function listOf(...kinds: ChannelKind[]) {
    const own = channels.filter(({ kind }) => kinds.includes(kind));
    if (own.length === 0) return null;
    return (
      <CardList>
        {own.map((channel) => (
          <ChannelRow key={channel.id} channel={channel} />
        ))}
      </CardList>
    );
  }

  return (
    <>
      <Section
        title="Notifications"
        description="For alerts, parked items that are due and broken connections, between 8 am and 9 pm. They name no shop or sum unless you ask."
        actions={
          <>
            <NtfyDialog />
            <PushButton publicKey={pushKeys().publicKey} />
          </>
        }
      >
        {listOf("push", "ntfy")}
      </Section>
      <Section
        title="Weekly digest"
        description="A mail on Monday morning: what you spent, how your limits stand, what is due and what needs you."
        actions={<DigestDialog />}
      >
        {listOf("mail")}
      </Section>
      <Section
        title="Calendar"
        description="Return deadlines, trials and renewals, for a calendar app that can reach this Keepsake. Anyone with the address can read them."
        actions={<FeedButton />}
      >
        {listOf("calendar")}
      </Section>
    </>
  );
}
