// The names, other than its own, under which a shop's charge may come.
import { squash } from "@/lib/base/text";
import { phrases } from "@/lib/base/word-list";
import { merchantFromDescriptor } from "@/lib/catalog/merchants";
import type { Line } from "../text/lines";
import { brandOfAddress } from "./names";

const LEADS_TO_NAME = phrases(`
  (appears?|shows?( up)?|listed) …(statements?|bill) (as|under)( the name)?, (statement|billing) (descriptor|name)
  (charge|payment|transaction) will (appear|show( up)?) (as|under), (?<=will )see a charge (from|by), statement will (show|read|say)( a charge from)?
`);
/** A bank's text is in capitals, or else the mail puts it in quotes. */
const NAME = /^[\s:|]*(?:["“']([^"”']{3,40})["”']|([A-Z][A-Z\d*.&-]+(?: [A-Z\d*.&-]+){0,4})(?![a-z]))/;

/** The name that the mail says its charge will have. */
function findStatementName(lines: Line[]): string[] {
  return lines
    .flatMap(({ text, folded }) => {
      const lead = LEADS_TO_NAME.exec(folded);
      const [, quoted, capitals] = (lead && NAME.exec(text.slice(lead.index + lead[0].length))) ?? [];
      const written = quoted ?? capitals;
      return written ? merchantFromDescriptor(written.replace(/\.$/, "")).name : [];
    })
    .slice(0, 1);
}

/** A shop that writes from a domain of another name often charges under that one. */
function domainName(address: string, merchant: string): string[] {
  const brand = brandOfAddress(address);
  const [domain, name] = [squash(brand ?? ""), squash(merchant)];
  return !brand || domain.includes(name) || name.includes(domain) ? [] : [brand];
}

export const findBillingNames = (lines: Line[], address: string, merchant: string | null): string[] => [
  ...findStatementName(lines),
  ...domainName(address, merchant ?? ""),
];
