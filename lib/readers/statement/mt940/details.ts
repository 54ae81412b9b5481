import { cleanText } from "../text";

/** What field 86 says of a transaction. Each country's banks structure it in their own way. */
export interface Details {
  payee?: string;
  note?: string;
  label?: string;
}

/** A line of this length was cut by the format, perhaps within a word. */
const [FULL_LINE, FULL_SUBFIELD] = [65, 27];

const NUMBERED = /^(?:\d{3}|[A-Z\d]{3,4})? ?([?~^<>])\d\d/;
const SEPA_KEY = /(EREF|KREF|MREF|CRED|DEBT|COAM|OAMT|SVWZ|ABWA|ABWE|IBAN|BIC|PURP)\+/;
const SLASHED_KEY =
  /\/(TRTP|NAME|REMI|CNTP|EREF|MARF|CSID|IBAN|BIC|BENM|ORDP|ULT[BCD]|PURP|RTRN|PREF|ADDR|ISDT|ID|ACCW|SVCL|NRTX|OCMT|CHGS|EXCH)\//;
const LABELLED_KEY = /(?:^|\s)(Naam|Omschrijving|IBAN|BIC|Kenmerk|Machtiging|Incassant|Voor): ?/i;
/** "BEA, Betaalpas  Bakker Bart,PAS123  NR:…" and the older "BEA NR:… 02.03.26/12.30 Bakker Bart,PAS123" */
const CARD_PAYMENT = /^([BG]EA)\b(?:, (?:Betaalpas|\w+ Pay))?\s+(?:NR:\S+\s+\S+\s+)?(.+?),PAS\d+/;

function valuesByKey(text: string, key: RegExp): Map<string, string> {
  const [lead = "", ...parts] = text.split(key);
  const values = new Map([["", lead]]);
  for (let at = 0; at < parts.length; at += 2) {
    const name = (parts[at] ?? "").toUpperCase();
    if (!values.has(name)) values.set(name, parts[at + 1] ?? "");
  }
  return values;
}

const unwrapped = (parts: string[], full: number) =>
  parts.map((part) => (part.length >= full ? part : `${part} `)).join("");

/** German "?20" to "?33". Polish and Czech banks number theirs alike, after another mark. */
function fromSubfields(text: string, mark: string): Details {
  const subfields = text
    .split(mark)
    .slice(1)
    .map((part) => ({ number: Number(part.slice(0, 2)), value: part.slice(2) }));
  const within = (...ranges: [number, number][]) => {
    const wanted = subfields.filter(({ number }) =>
      ranges.some(([from, to]) => number >= from && number <= to),
    );
    return unwrapped(
      wanted.map(({ value }) => value.replace(/^[ÿ˙]$/, "")),
      FULL_SUBFIELD,
    );
  };
  // In Poland the last of these hold the other party's name and address.
  const isGerman = mark === "?";
  const sepa = valuesByKey(isGerman ? within([20, 29], [60, 63]) : within([20, 26]), SEPA_KEY);
  const label = within([0, 0]);
  // A card payment names the bank that settles it, and the shop as the ultimate party.
  const ultimate = /karte|card/i.test(label) ? (sepa.get("ABWA") ?? sepa.get("ABWE")) : undefined;
  const party = within([32, 33]).trim() || (isGerman ? "" : within([27, 28]));
  return { payee: ultimate ?? party, note: sepa.get("SVWZ") ?? sepa.get(""), label };
}

/** Dutch "/NAME/…/REMI/…", and ING's "/CNTP/account/bank/name/town/". */
function fromSlashes(text: string): Details {
  const values = valuesByKey(text, SLASHED_KEY);
  const tidy = (value?: string) => value?.replace(/^(?:USTD|STRD)\/(?:CUR)?\/|\/+\s*$/g, "");
  return {
    payee: tidy(values.get("NAME") ?? values.get("CNTP")?.split("/")[2]),
    note: tidy(values.get("REMI") ?? values.get("")),
    label: tidy(values.get("TRTP")),
  };
}

function fromProse(text: string): Details {
  const [, kind, shop] = CARD_PAYMENT.exec(cleanText(text)) ?? [];
  if (shop) return { payee: shop, label: kind === "GEA" ? "ATM" : "Betaalpas" };
  const values = valuesByKey(text, LABELLED_KEY);
  if (!values.has("NAAM")) return { note: text };
  return { payee: values.get("NAAM"), note: values.get("OMSCHRIJVING"), label: values.get("") };
}

export function detailsOf(lines: string[]): Details {
  const joined = lines.join("");
  const mark = NUMBERED.exec(joined)?.[1];
  if (mark) return fromSubfields(joined, mark);
  return SLASHED_KEY.test(joined) ? fromSlashes(joined) : fromProse(unwrapped(lines, FULL_LINE));
}
