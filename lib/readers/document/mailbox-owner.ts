import { isAttachedMessage } from "./attachment-kinds";
import { isSentPlace, labelsOf } from "./mailbox-filter";
import type { MailMessage } from "./message";
import { unwrapForward, withoutForwardPrefix } from "./unwrap-forward";
import { visibleText } from "./visible-text";

/** A server writes these on the mail that it puts in a mailbox. */
const DELIVERY_HEADERS = ["delivered-to", "x-original-to", "envelope-to"];
const ADDRESS = /[^\s<>,;]{1,64}@[^\s<>,;]{1,255}/;
const KEEPSAKE_ADDRESS = /^receipts\+/;
const MAX_ADDRESSES = 20_000;
const MAX_CORRESPONDENTS = 100;

export const SENT_TO_OTHERS =
  "You sent this mail to someone else. If it is a purchase of yours, have it read again.";

interface Party {
  correspondents: Set<string>;
  /** The first few who wrote to it. */
  senders: Set<string>;
}

/** Works out whose mailbox some mail is from, to tell the invoices that they sent from the receipts that they got. */
export class MailboxOwner {
  private readonly addresses: Set<string>;
  private readonly parties = new Map<string, Party>();
  private mostCorrespondents = 0;

  constructor(knownAddresses: string[]) {
    this.addresses = new Set(knownAddresses.map((address) => address.toLowerCase()));
  }

  /** Needs only the headers. Showing a message again changes nothing. */
  learnFrom(message: MailMessage, folders: string[] = []): void {
    const sender = message.from.address;
    // A mailing list's server writes one too, below the mailbox's own.
    const delivery = message.headers.find(({ name }) => DELIVERY_HEADERS.includes(name));
    const isSent = isSentPlace([...labelsOf(message), ...folders]);
    const own = isSent ? sender : ADDRESS.exec(delivery?.value ?? "")?.[0];
    if (own && this.addresses.size < MAX_ADDRESSES) this.addresses.add(own.toLowerCase());
    for (const { address } of message.to.slice(0, MAX_CORRESPONDENTS)) {
      if (!sender || !address || address === sender) continue;
      this.meet(sender, address);
      const senders = this.meet(address, sender)?.senders;
      if (senders && senders.size < 3) senders.add(sender);
    }
  }

  /** What the owner wrote to others. A note to themselves or to Keepsake is not, nor a shop's mail that they pass on. */
  sentToOthers(message: MailMessage): boolean {
    const sender = message.from.address;
    const isOwn = (address: string) => address === sender || this.addresses.has(address);
    const recipients = message.to.map(({ address }) => address);
    if (recipients.every(isOwn) || recipients.some((address) => KEEPSAKE_ADDRESS.test(address))) return false;
    if (!this.addresses.has(sender) && !this.isHub(message)) return false;
    if (message.attachments.some(isAttachedMessage)) return false;
    if (withoutForwardPrefix(message.subject) === message.subject) return true;
    const forward = unwrapForward(message.subject, visibleText(message).split("\n"));
    return forward !== null && isOwn(forward.from.address);
  }

  /**
   * All mail in a mailbox is to or from its owner. So a sender is the owner when third parties write to it too, and it
   * has more correspondents than those it writes to. Of mail that has passed a server, only the busiest sender can be.
   */
  private isHub({ from, to, headers }: MailMessage): boolean {
    const party = this.parties.get(from.address);
    if (!party) return false;
    const recipients = to.map(({ address }) => address);
    const { size } = party.correspondents;
    const hasTravelled = headers.some(({ name }) => name === "received");
    return (
      [...party.senders].some((sender) => !recipients.includes(sender)) &&
      recipients.every((address) => (this.parties.get(address)?.correspondents.size ?? 0) < size) &&
      (!hasTravelled || size === this.mostCorrespondents)
    );
  }

  private meet(address: string, correspondent: string): Party | undefined {
    if (!this.parties.has(address) && this.parties.size < MAX_ADDRESSES)
      this.parties.set(address, { correspondents: new Set(), senders: new Set() });
    const party = this.parties.get(address);
    if (party && party.correspondents.size < MAX_CORRESPONDENTS) party.correspondents.add(correspondent);
    this.mostCorrespondents = Math.max(this.mostCorrespondents, party?.correspondents.size ?? 0);
    return party;
  }
}
