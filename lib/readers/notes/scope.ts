/** The names that people give to a limit which is not for one kind of thing. */
const NAMES = {
  /** Optional spending that has no limit of its own. */
  fun: /\b(?:fun|(?:play|pocket|mad|blow|spending|me) (?:money|cash|fund)|to play with|allowance|treats|treat (?:myself|yourself)|splurges?|impulse|guilt[- ]free|misc|miscellaneous|random|spend freely|anything i (?:want|like)|(?:on|for) myself|whatever|extras|personal(?! care)|luxuries)\b/i,
  discretionary:
    /\b(?:discretionary|non[- ]?essentials?|wants|optional|disposable|unnecessary|nice[- ]to[- ]haves?|(?:stuff|things) (?:i|we) (?:don'?t|do not) (?:really )?need)\b/i,
  /** Anything that has no limit of its own. */
  rest: /\b(?:(?:every|any)thing else|the rest|all other|other|others)\b/i,
  everyday: /\b(?:everyday|day[- ]to[- ]day|variable|flexible|living)\b/i,
  overall: /\b(?:overall|total|everything|altogether|all in|combined|all|outgoings)\b/i,
};

export type NamedScope = keyof typeof NAMES;

const SCOPES = ["discretionary", "rest", "fun", "everyday", "overall"] as const;

/** A whole name that means fun money: "Me: $80". */
export const FOR_ONESELF = /^(?:(?:just )?(?:for )?(?:me|myself)|mine)$/i;

export const scopeNamedBy = (name: string): NamedScope | null =>
  FOR_ONESELF.test(name) ? "fun" : (SCOPES.find((scope) => NAMES[scope].test(name)) ?? null);
