import { countBankConnections } from "@/lib/features/bank";
import { inboundAddressOf, listConnections } from "@/lib/features/mail";
import { CHANNEL_LABELS } from "@/lib/features/notifications/contract";
import { getUser } from "@/lib/platform/users";
import type { RestoreReport } from "./contract";
import type { Manifest } from "./format";

const MAIL_SETTINGS = "/settings/mail";

/** What became of the archive's inbound address. */
type InboundOutcome = "kept" | "taken" | "none";

async function inboundStep(userId: string, outcome: InboundOutcome): Promise<string | null> {
  if (outcome === "none") return null;
  const address = await inboundAddressOf(userId);
  if (outcome === "taken")
    return "Another account here has your old inbound address. Forward receipts to your new one.";
  return address
    ? `Point your inbound provider's webhook at this install, so that mail to ${address} arrives here.`
    : "Your inbound address works again once this install has its KEEPSAKE_INBOUND_DOMAIN and webhook.";
}

/** What the user has to set up again, since no secret travels in an archive. */
export async function listReconnections(
  userId: string,
  { googleAccount, channels, tokens }: Manifest["access"],
  inbound: InboundOutcome,
): Promise<RestoreReport["reconnect"]> {
  const mailboxes = await listConnections(userId);
  const { googleId } = await getUser(userId);
  const steps = [
    ...mailboxes.map(({ address }) => ({ text: `Reconnect the mailbox ${address}.`, path: MAIL_SETTINGS })),
    { text: await inboundStep(userId, inbound), path: MAIL_SETTINGS },
    {
      text: (await countBankConnections(userId)) > 0 && "Reconnect your bank sync with a new setup token.",
      path: "/settings/bank",
    },
    {
      text: googleAccount && !googleId && `Attach ${googleAccount} to sign in with Google.`,
      path: "/settings",
    },
    {
      text: tokens.some(({ scope }) => scope === "extension") && "Pair the extension.",
      path: "/settings/extension",
    },
    ...channels.map((kind) => ({
      text: `Turn “${CHANNEL_LABELS[kind]}” on again.`,
      path: "/settings/notifications",
    })),
    ...tokens
      .filter(({ scope }) => scope !== "extension")
      .map(({ name }) => ({
        text: `Create a new API token in place of “${name}”.`,
        path: "/settings/tokens",
      })),
  ];
  return steps.flatMap(({ text, path }) => (text ? { text, path } : []));
}
