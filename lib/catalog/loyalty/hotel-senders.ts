export const HOTEL_BRANDS = [
  "Marriott",
  "Hilton",
  "Hyatt",
  "IHG",
  "Accor",
  "Wyndham",
  "Choice",
  "Best Western",
] as const;

export type HotelBrand = (typeof HOTEL_BRANDS)[number];

// Listed one by one, because anyone can register bestwestern under some other ending.
const BEST_WESTERN_ENDINGS =
  "com at be ca ch co.nz co.uk com.au com.br com.mx cz de dk es eu fi fr gr ie it nl no pl pt se";

export const DOMAINS_BY_BRAND: Record<HotelBrand, string[]> = {
  Marriott: [
    "marriott.com",
    "res-marriott.com",
    "email-marriott.com",
    "marriottbonvoy.com",
    "renaissancehotels.com",
    "ritzcarlton.com",
    "starwoodhotels.com",
  ],
  Hilton: ["hilton.com", "hiltonhonors.com", "hiltonhhonors.com"],
  Hyatt: ["hyatt.com", "worldofhyatt.com", "goldpassport.com"],
  IHG: ["ihg.com", "ihgrewardsclub.com", "priorityclub.com"],
  Accor: ["all.com", "accor-mail.com", "accor.com", "accorhotels.com", "fairmont.com"],
  Wyndham: ["wyndhamrewards.com", "wyndhamhotels.com", "wyndham.com"],
  Choice: ["choicehotels.com", "choiceprivileges.com"],
  "Best Western": [
    ...BEST_WESTERN_ENDINGS.split(" ").map((ending) => `bestwestern.${ending}`),
    "bwhhotels.com",
  ],
};

/** Sells points on behalf of many programs, so only the text of its mail tells which. */
export const SHARED_SENDER_DOMAIN = "points-mail.com";

export const HOTEL_SENDER_DOMAINS = [...Object.values(DOMAINS_BY_BRAND).flat(), SHARED_SENDER_DOMAIN];

/** True for the domain and its subdomains, and for nothing that merely contains it. */
export function isAtDomain(addressOrHost: string, domain: string): boolean {
  const host = addressOrHost.slice(addressOrHost.lastIndexOf("@") + 1).toLowerCase();
  return host === domain || host.endsWith(`.${domain}`);
}

/** The brand that owns a mail address or a web host. */
export function hotelBrandOfSender(address: string): HotelBrand | null {
  const owns = (brand: HotelBrand) => DOMAINS_BY_BRAND[brand].some((domain) => isAtDomain(address, domain));
  return HOTEL_BRANDS.find(owns) ?? null;
}

/** Whether mail from this address is worth keeping for a scan. */
export function isHotelSender(address: string): boolean {
  return HOTEL_SENDER_DOMAINS.some((domain) => isAtDomain(address, domain));
}
