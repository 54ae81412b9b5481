import { z } from "zod";
import { HOTEL_BRANDS, type HotelBrand } from "./hotel-senders";

export interface Program {
  name: string;
  /** The brand or its program, by today's name or an earlier one, in prose or in a domain. */
  mention: RegExp;
  /** What a number usually looks like. A hint that moves confidence, never a filter. */
  shape: RegExp;
  /** A start that no confirmation number or balance shares. */
  prefix?: string;
  /** Lowest first, above plain membership. */
  tiers: string[];
  /** Ways in which this program alone labels a number, as search phrases. */
  labels: string[];
  accountUrl: string;
  colors: { from: string; to: string; accent: string };
}

export const PROGRAMS: Record<HotelBrand, Program> = {
  Marriott: {
    name: "Marriott Bonvoy",
    mention: /marriott|bonvoy|ritz-?carlton|starwood|renaissancehotels|\bspg\b/i,
    shape: /^\d{9}$/,
    tiers: ["Silver", "Gold", "Platinum", "Titanium", "Ambassador"],
    labels: ["bonvoy number", "rewards number"],
    accountUrl: "https://www.marriott.com/loyalty/myAccount/activity.mi",
    colors: { from: "#34302e", to: "#121212", accent: "#ff9962" },
  },
  Hilton: {
    name: "Hilton Honors",
    mention: /hilton|\bh?honors\b/i,
    shape: /^\d{9,10}$/,
    tiers: ["Silver", "Gold", "Diamond", "Diamond Reserve"],
    labels: ["honors number", "hhonors number", "honors account"],
    accountUrl: "https://www.hilton.com/en/hilton-honors/guest/my-account/",
    colors: { from: "#104c97", to: "#00214a", accent: "#9fd2ff" },
  },
  Hyatt: {
    name: "World of Hyatt",
    mention: /hyatt|gold ?passport/i,
    shape: /^\d{9}[A-Z]$/,
    tiers: ["Discoverist", "Explorist", "Globalist"],
    labels: ["hyatt number", "passport number"],
    accountUrl: "https://www.hyatt.com/profile/en-US/account-overview",
    colors: { from: "#0068b3", to: "#063a66", accent: "#ffd777" },
  },
  IHG: {
    name: "IHG One Rewards",
    mention: /\bihg|priority ?club|holiday inn|intercontinental/i,
    shape: /^\d{9}$/,
    tiers: ["Club", "Silver", "Gold", "Platinum", "Diamond"],
    labels: ["rewards number", "club number"],
    accountUrl: "https://www.ihg.com/rewardsclub/us/en/account-mgmt/home",
    colors: { from: "#1f4456", to: "#0c1c24", accent: "#ffab85" },
  },
  Accor: {
    name: "ALL Accor",
    mention: /\b(?:le ?club ?)?accor(?:hotels)?\b|live limitless|fairmont|\ball\.com\b/i,
    shape: /^3081[\dA-Z]{12}$/,
    prefix: "3081",
    tiers: ["Classic", "Silver", "Gold", "Platinum", "Diamond", "Limitless"],
    labels: ["card number", "numéro de carte", "kartennummer", "numéro all"],
    accountUrl: "https://all.accor.com",
    colors: { from: "#2a2566", to: "#050033", accent: "#e6c07b" },
  },
  Wyndham: {
    name: "Wyndham Rewards",
    mention: /wyndham|la quinta/i,
    shape: /^\d{9}[A-Z]$/,
    tiers: ["Blue", "Gold", "Platinum", "Diamond"],
    labels: ["rewards number"],
    accountUrl: "https://www.wyndhamhotels.com/wyndham-rewards/my-account/activity",
    colors: { from: "#00689b", to: "#00385a", accent: "#a5e9ff" },
  },
  Choice: {
    name: "Choice Privileges",
    mention: /\bchoice(?:[ -]?(?:hotels|privileges)|$)|radisson rewards americas/i,
    shape: /^(?:[A-Z]{2,5}(?!20\d\d$)\d{4,10}|\d{8,12})$/,
    tiers: ["Gold", "Platinum", "Diamond", "Titanium"],
    labels: ["privileges number"],
    accountUrl: "https://www.choicehotels.com/choice-privileges/account",
    colors: { from: "#b34700", to: "#662100", accent: "#ffe08a" },
  },
  "Best Western": {
    name: "Best Western Rewards",
    mention: /best[ -]?western|\bbwh|\bbwr\b|gold crown club/i,
    shape: /^600663\d{10}$/,
    prefix: "600663",
    tiers: ["Blue", "Gold", "Platinum", "Diamond", "Diamond Select"],
    labels: ["rewards number", "card number", "kartennummer"],
    accountUrl: "https://www.bestwestern.com/en_US/rewards.html",
    colors: { from: "#0b4478", to: "#001b33", accent: "#ffd24d" },
  },
};

export const brandSchema = /* @__PURE__ */ z.enum(HOTEL_BRANDS);

export function brandsNamedIn(text: string): HotelBrand[] {
  return HOTEL_BRANDS.filter((brand) => PROGRAMS[brand].mention.test(text));
}

/** The form in which a number is stored, compared and copied: no spaces, dashes or dots. */
export function normalizeNumber(written: string): string {
  return written.replace(/[\s.#\p{Pd}]/gu, "").toUpperCase();
}

/** One mail says "Gold" where another says "Gold Elite". */
export const isSameTier = (one: string, other: string | null): boolean =>
  one.replace(" Elite", "") === other?.replace(" Elite", "");
