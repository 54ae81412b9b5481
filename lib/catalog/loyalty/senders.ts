import { BRANDS, type Brand, PROGRAMS } from "./programs";

/** Sells points on behalf of many programs, so only the text of its mail tells which. */
export const SHARED_SENDER_DOMAIN = "points-mail.com";

export const PROGRAM_DOMAINS = BRANDS.flatMap((brand) => PROGRAMS[brand].domains);

export const SENDER_DOMAINS = [...PROGRAM_DOMAINS, SHARED_SENDER_DOMAIN];

/** True for the domain and its subdomains, and for nothing that merely contains it. */
export function isAtDomain(addressOrHost: string, domain: string): boolean {
  const host = addressOrHost.slice(addressOrHost.lastIndexOf("@") + 1).toLowerCase();
  return host === domain || host.endsWith(`.${domain}`);
}

/** The brand that owns a mail address or a web host. */
export const brandOfSender = (address: string): Brand | null =>
  BRANDS.find((brand) => PROGRAMS[brand].domains.some((domain) => isAtDomain(address, domain))) ?? null;

/** Whether mail from this address is worth keeping for a scan. */
export const isProgramSender = (address: string): boolean =>
  SENDER_DOMAINS.some((domain) => isAtDomain(address, domain));
