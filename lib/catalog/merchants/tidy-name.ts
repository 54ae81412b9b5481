import { wordSet } from "@/lib/base/word-list";
import { leadingTokens, nameOf, withoutBankWording, withoutPlace } from "./clean-descriptor";
import { TOWN_PREFIXES } from "./places";
import { placeAtEnd, townNamed } from "./towns";
import { isTradeWord } from "./trade";
import { nameWords, wordOf } from "./words";

const WORDING = [
  "(?:point of sale|external|electronic|pre-?authori[sz]ed|recurring|mobile|debit card|contactless|interac|idp|retail)(?: (?:interac|card|debit|pos|retail))?(?: (?:withdrawal|purchase|debit|payment))",
  "with pin|pos (?:wd|w/d|pur|deb)|dda (?:pur|purchase)|dbt purchase|purch|withdrawal|[fo]pos|vd[pca]|vis|d/d|dd(?! \\*)|\\){3}|card \\d{4}|crd",
  "girocard|debitk\\.?|kauf/dienstleistung(?: vom)?|bancomat|pos-zahlung",
  "pago m[oó]vil(?: en)?|transacci[oó]n contactless(?: en)?|tarj(?:eta)?\\.?|adeudo(?: de)?|presso|paiement psc|psc",
  "zakup(?: przy u[zż]yciu karty)?|p[lł]atno[sś][cć] kart[aą]|transakcja kart[aą]|platba kartou|kortk[oø]b",
  "\\d{4,6}[x*]{4,8}\\d{4}|\\d{4} \\d\\d[a-z]{3}\\d\\d(?: [cd]{1,2})?|ls",
];
const LEADING_WORDING = new RegExp(`^'?(?:${WORDING.join("|")})[\\s:,-]+(?=\\S)`, "i");

/** Drops the wording of more banks than `withoutBankWording` knows. */
export function withoutAnyWording(descriptor: string): string {
  const text = withoutBankWording(descriptor.replace(LEADING_WORDING, ""));
  return text === descriptor ? text : withoutAnyWording(text);
}

/** A name goes on after one of these, so what follows is no address: "Taste of Denver", "Bella Napoli". */
const LEADS_ON =
  wordSet(`of, and, the, at, by, in, on, to, for, de, del, di, du, des, la, le, el, los, las, van, von, am, im, y, e
  little, old, bella, casa, villa, st, saint, san, santa, dr, mr, mrs`);
const ENDS_NAMES = wordSet("co, ab, sa, md, pa, us, me, act, eng, bra, mex, fin, ind, can, are");
const LONGEST_INITIALS = 4;
const TOWN_STARTS = new Set([
  ...TOWN_PREFIXES,
  ...wordSet("bad, big, lake, la, le, mt, ste, upper, n, s, e, w"),
]);
const TOWN_ENDS =
  wordSet(`springs, spgs, city, falls, beach, bch, lake, park, heights, hts, hills, valley, creek, grove, harbor, bay
  island, junction, jct, jc, twp, township, rapids, ridge, point, heads`);
const DIRECTIONS = wordSet("n, s, e, w, north, south, east, west");
const TRAILING_WORDS =
  wordSet(`billpay, billpymt, epay, ebill, web, online, ecom, pos, qsr, dd, ddr, clp, bcc, cpm, cd, fil, filiale
  servs, svcs, dankt, danke, sagt, nr, no, pllc, pc, lp, dba, ek, ev, bvba, vof, snc, sro, ry, asa, kft, eireli, of, and, at, on, the`);
const TOWN_ENDING =
  /^\p{L}{3,}(?:ville|burgh?|boro|borough|field|town|ton|wood|dale|ford|port|bury|ham|hausen|heim|dorf)$/u;
/** "T-12", "NW10", "HTTPSWWW.FERN". */
const NOT_OF_A_NAME = /^(?:\p{L}{1,3}-?\d\w*$|https?|www\.)/iu;
/** A card's or a shop's number, with the word that announces it. */
const NUMBERED = / (?:card|carte|cb|tarj(?:eta)?|n[º°or]?)\.?[ :*]+[x*]*\d.*/i;
const DOMAIN_ENDING =
  /(?<=\p{L}{3})\.(?:ai|tv|info|biz|shop|store|me|so|gg|uk|ch|at|be|dk|no|fi|pl|pt|ie)\b.*$/iu;
/** The widths of the field for the name, at which a full one runs into the town. */
const FIELD_WIDTHS = [20, 22, 23, 25];
const RUNS_ON = /^\p{L}{4}[\p{L} ]*$/u;

/** "HARBOR LIGHT GROCERYPORTLAND ME" */
function withTownApart(text: string, prefixLength: number): string {
  for (const width of new Set(FIELD_WIDTHS.flatMap((each) => [each, each - prefixLength]))) {
    if (!RUNS_ON.test(text.slice(width - 1))) continue;
    const after = text.slice(width).trim().split(/ +/);
    const place = placeAtEnd(["", ...after]);
    if (place?.start !== 1 || !place.hasTown || !place.isSure) continue;
    const whole = text.slice(text.lastIndexOf(" ", width) + 1, width) + after[0];
    if (!townNamed(whole) && !isTradeWord(wordOf(whole)))
      return `${text.slice(0, width)} ${text.slice(width)}`;
  }
  return text;
}

/** "Hotel Paris" and "Bank of Ireland" need their last word. */
function isWholeName(tokens: string[]): boolean {
  const words = tokens.flatMap(nameWords);
  const last = wordOf(tokens.at(-1));
  return last !== "" && !LEADS_ON.has(last) && !(words.length === 1 && isTradeWord(last));
}

/** For the words before a state's or a country's code, where the gazetteer knows no town. */
function withoutUnlistedTown(tokens: string[], isSure: boolean): string[] | null {
  // Square writes the name in capitals and the town without.
  const recased = tokens.findIndex((token) => /\p{Ll}/u.test(token));
  if (recased > 0 && tokens.slice(0, recased).join("").length > LONGEST_INITIALS)
    return tokens.slice(0, recased);
  const [before, last] = [wordOf(tokens.at(-2)), wordOf(tokens.at(-1))];
  if (isTradeWord(last)) return isSure ? tokens : null;
  const isTwoWords =
    tokens.length > 2 && (TOWN_STARTS.has(before) || (TOWN_ENDS.has(last) && !isTradeWord(before)));
  const name = tokens.slice(0, isTwoWords ? -2 : -1);
  const looksLikeTown = isTwoWords || TOWN_ENDING.test(last);
  if (!isWholeName(name) || (name.length < 2 && !looksLikeTown)) return isSure ? tokens : null;
  return isSure || looksLikeTown || isTradeWord(wordOf(name.at(-1))) ? name : null;
}

function withoutTown(tokens: string[], isFromTerminal: boolean): string[] {
  const place = placeAtEnd(tokens);
  if (!place) return withoutPlace(tokens);
  const before = tokens.slice(0, place.start);
  if (!place.hasTown) {
    // "JOES TAVERN OURAY CO" is in Colorado, but "BLUE RIDGE TRADING CO" is a company.
    const isCode = place.isSure || (before.length > 2 && !ENDS_NAMES.has(wordOf(tokens.at(-1))));
    const name = isFromTerminal ? withoutUnlistedTown(before, isCode) : null;
    const unlisted = withoutPlace(tokens);
    return name && name.length < unlisted.length ? name : unlisted;
  }
  const name = before.length > 2 && DIRECTIONS.has(wordOf(before.at(-1))) ? before.slice(0, -1) : before;
  const followsTrade = name.length > 1 && isTradeWord(wordOf(name.at(-1)));
  if (townNamed(tokens.slice(place.start).join(" ")) === null) {
    // A code follows, so this is the terminal's own field. The branch may be named after the town as well.
    const branch = placeAtEnd(name);
    const isRepeated = branch?.hasTown && wordOf(name[branch.start]) === wordOf(tokens[place.start]);
    const shop = isRepeated ? name.slice(0, branch.start) : name;
    return isWholeName(shop) ? shop : name;
  }
  const isAddress = followsTrade || (place.isSure && isFromTerminal && name.flatMap(nameWords).length > 1);
  return isAddress && isWholeName(name) ? name : withoutPlace(tokens);
}

/** Spanish banks write "BAR EL PATIO-SEVILLA". */
function withoutHyphenedTown(tokens: string[]): string[] {
  const [last = "", name = "", town = ""] = /^(.+)-(\p{L}+)$/u.exec(tokens.at(-1) ?? "") ?? [];
  const isTown = tokens.length > 1 && townNamed(town)?.countries.includes("es") && !townNamed(last);
  return isTown ? [...tokens.slice(0, -1), name] : tokens;
}

function withoutLeftovers(tokens: string[]): string[] {
  const isLeftover = (token: string, index: number) =>
    index > 0 &&
    (wordOf(token) === "" ||
      TRAILING_WORDS.has(wordOf(token)) ||
      // The first letter of a word that was cut off.
      (token.length === 1 &&
        index > 1 &&
        (isTradeWord(wordOf(tokens[index - 1])) || tokens[index - 1] === "&")));
  return tokens.slice(0, tokens.findLastIndex((token, index) => !isLeftover(token, index)) + 1);
}

/**
 * "HERON YARD CEDAR RAPIDS IA" → "HERON YARD". `prefixLength` is how much of the terminal's field a payment service's
 * code took.
 */
export function tidyName(text: string, prefixLength: number): string {
  const apart = withTownApart(text.replace(NUMBERED, ""), prefixLength).replace(/(?<=\p{L})_/gu, " ");
  const leading = withoutHyphenedTown(leadingTokens(apart));
  const end = leading.findIndex((token, index) => index > 0 && NOT_OF_A_NAME.test(token));
  const isFromTerminal = prefixLength > 0 || text === text.toUpperCase();
  const tokens = withoutLeftovers(withoutTown(end > 0 ? leading.slice(0, end) : leading, isFromTerminal));
  return nameOf(
    tokens.map((token) => token.replace(DOMAIN_ENDING, "").replace(/(?<=\p{L}{4})-?\d{2,}$/u, "")),
  );
}
