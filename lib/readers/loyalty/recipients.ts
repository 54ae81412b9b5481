import { groupBy } from "@/lib/base/collections";
import { addressesIn } from "@/lib/readers/document/addresses";
import type { MailAddress, MailMessage } from "@/lib/readers/document/message";
import { isGivenName } from "./given-names";
import { toGrid } from "./grid";
import { greetedName } from "./names";
import { speaksOfGuests } from "./other-guests";
import type { ReadableMail } from "./sighting";

/** So many characters from the start of a mail. */
export const GREETING_WITHIN = 2000;

/** Whom this copy of a mail is for. A booking can be addressed to a companion and only copied to the user. */
export function readersOf(message: MailMessage): MailAddress[] {
  const [delivered] = addressesIn(message, "delivered-to");
  const listed = [...message.to, ...addressesIn(message, "cc")];
  const reader = listed.find(({ address }) => address === delivered?.address);
  return reader ? [reader] : message.to;
}

type OtherMail = Pick<ReadableMail, "to" | "text">;

/** What one mail calls the holder of an address. A booking may greet the guest instead. */
function nameIn({ to, text }: OtherMail, address: string): string {
  const reader = to.find((other) => other.address === address);
  if (!reader) return "";
  if (reader.name && !reader.name.includes("@")) return reader.name;
  const opening = text.slice(0, GREETING_WITHIN);
  const greeted = speaksOfGuests(opening) ? [] : greetedName(toGrid(`\n${opening}`));
  return greeted.some(isGivenName) ? greeted.join(" ") : "";
}

/** Gives a bare address the name that the rest of its mail uses most, so that a guest can be told from the user. */
export function withReadersNamed<Mail extends OtherMail>(mails: Mail[], others: OtherMail[]): Mail[] {
  const usualName = (address: string) => {
    const names = others.map((other) => nameIn(other, address)).filter(Boolean);
    return [...groupBy(names, (name) => name).values()].sort((a, b) => b.length - a.length)[0]?.[0] ?? "";
  };
  const bare = new Set(mails.flatMap(({ to }) => to.flatMap(({ name, address }) => (name ? [] : address))));
  const names = new Map([...bare].map((address) => [address, usualName(address)]));
  return mails.map((mail) => ({
    ...mail,
    to: mail.to.map(({ name, address }) => ({ name: name || (names.get(address) ?? ""), address })),
  }));
}

export const hasNamelessReader = ({ to }: OtherMail): boolean => to.some(({ name }) => name === "");
