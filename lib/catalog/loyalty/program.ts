export const KINDS = ["hotel", "airline", "car"] as const;

export type Kind = (typeof KINDS)[number];

type ExpiryRule =
  | { type: "never" }
  /** Each batch lapses whatever the member does, so only a mail can give the date. */
  | { type: "fixed" }
  | { type: "unknown" }
  | {
      /** Activity restarts the clock for the whole balance. */
      type: "idle";
      months: number;
      /** What counts, where earning or spending any points is not enough. */
      keptBy?: string;
      exemptTiers?: string[];
      /** The end of a pause in the rule. */
      notBefore?: string;
    };

/** All that Keepsake knows of a loyalty program. A new one needs an entry and nothing else. */
export interface Program {
  kind: Kind;
  name: string;
  /** What older mail calls it. */
  formerNames?: string[];
  /** A word list of what stands before "number" or "#" in its labels. */
  shortNames: string;
  /** The brand or its program, by today's name or an earlier one, in prose or in a domain. */
  mention: RegExp;
  /** Its sites and senders, subdomains included. */
  domains: string[];
  /** What a number usually looks like. A hint that moves confidence, never a filter. */
  shape: RegExp;
  /** A start that no confirmation number or balance shares. */
  prefix?: string;
  /** The airline codes that a ticket puts before its numbers. */
  codes?: string[];
  /** Lowest first, above plain membership. */
  tiers: string[];
  /** Ways in which this program alone labels a number, as search phrases. */
  labels: string[];
  /** What it calls its points, if not that. */
  unit?: string;
  expiry: ExpiryRule;
  /** Its English mail means 3 April by 03/04. */
  isDayFirst?: true;
  accountUrl: string;
  colors: { from: string; to: string; accent: string };
}
