// Payees that a merchant's name leaves out. Stored keys come from that name, so these are only for wording.
import type { Merchant } from "@/lib/catalog/merchants";
import {
  leadingTokens,
  nameOf,
  titleCase,
  withoutBankWording,
} from "@/lib/catalog/merchants/clean-descriptor";
import { DOUBTFUL_REGION_CODES, REGION_CODES } from "@/lib/catalog/merchants/places";

/** A wire is written as fields: "WIRE TYPE:WIRE OUT DATE:260312 BNF:ANA RUIZ ID:4411". */
const BENEFICIARY = /\bbnf[:=] ?([^:=/]+?)(?= \w+[:=]|\/|$)/i;

export function beneficiaryIn(descriptor: string): string | null {
  const [, name] = BENEFICIARY.exec(descriptor) ?? [];
  return name ? titleCase(nameOf(name.trim().split(" "))) || null : null;
}

const isRegion = (token = "") =>
  [REGION_CODES, DOUBTFUL_REGION_CODES].some((codes) => codes.has(token.toLowerCase()));

/** In "CITY OF TULSA OK" the town is no address. */
function withItsTown(descriptor: string): string {
  const tokens = leadingTokens(withoutBankWording(descriptor).replace(/^\w+ ?\*/, ""));
  return titleCase(nameOf(isRegion(tokens.at(-1)) ? tokens.slice(0, -1) : tokens));
}

export function fullPayeeIn(descriptor: string, { writtenName }: Merchant): string | null {
  const name = / of$/i.test(writtenName) ? withItsTown(descriptor) : "";
  return name.startsWith(`${writtenName} `) ? name : beneficiaryIn(descriptor);
}
