// Merchants' keys come from what this file finds, and users' rules are stored under them. Mend names in `tidy-name.ts`.
import { ENGLISH_MONTH } from "@/lib/base/months";
import { wordSet } from "@/lib/base/word-list";
import { brandNamed, tradeOfWord } from "./known";
import { CITIES, DOUBTFUL_REGION_CODES, REGION_CODES, TOWN_PREFIXES } from "./places";
import { LEGAL_FORMS, nameWords } from "./words";

/** What banks write before the merchant, in the main languages. */
const BANK_WORDING = [
  "(?:recurring |debit |visa |pos |card |contactless |online |pin |mastercard |eftpos |interac |e?check ?card ){1,3}(?:purchase|payment|debit|transaction|withdrawal|refund|return|credit)(?: return)?(?: authori[sz]ed on| to| at| from| on)?",
  "(?:purchase|payment|purchase return)(?: intl)? authori[sz]ed on",
  "(?:direct debit|standing order|bill payment|faster payment|ach (?:debit|credit|withdrawal))(?: payment)?(?: to)?",
  "(?:refund|return|credit|reversal|purchase)(?: from| at| of)?(?! union| one| karma| card)|payment to|pending|pre-?auth|debit",
  "to(?= [a-z]+ [a-z])|unpaid|eftpos(?: wdl)?|pos ?\\d\\d[a-z]{3}|swish till|[pb]g [\\d-]{5,12}|(?:online |mobile )?transfer to",
  "(?:sepa[- ]|online-)?(?:ue|[uü])berweisung(?: an)?|vir(?:ement)?(?: sepa)?(?: vers| [aà])?|overschrijving(?: naar)?|przelew(?: do)?",
  "transfer[eê]ncia(?: emitida| enviada)?(?: a favor de| a| para)?|bonifico(?: sepa)?(?: a favore di| a)?",
  "pos|che?c?k ?card|dbt crd|visa(?: k[oø]b)?|contactless|apl ?pay|apple pay|g(?:oo)?gle? ?pay",
  "kartenzahlung|(?:sepa[- ])?(?:folge|basis)?lastschrift|gutschrift|(?:r[uü]ck)?erstattung|dauerauftrag",
  "(?:paiement|achat|facture)(?: par)?(?: carte| cb)?(?: du)?|carte|cb|prlv(?: sepa)?|pr[eé]l[eè]vement|remboursement|avoir",
  "(?:pago|compra)(?: con tarjeta| com cart[aã]o| no d[eé]bito| tarj\\.?)?(?: en| em)?|recibo|devoluci[oó]n(?: tarjeta)?|estorno(?: de)?",
  "pag(?:amen)?to(?: pos| carta| de)?|rimborso|bea|betaalpas|betaalautomaat|incasso|kortk[oö]p|autogiro|betalning|dankort-nota|varekj[oø]p|korttiosto",
];
const LEADING_DATE = `\\d{1,4}[/.-]\\d{1,2}(?:[/.-]\\d{2,4})?(?:t[\\d:]{5,8})?|\\d\\d:\\d\\d|\\d{1,2} ?${ENGLISH_MONTH}(?: ?\\d{2,4})?`;
const LEADING_REFERENCE =
  "[x*#]{0,12}\\d{4,30}|\\(\\.\\.\\d{4}\\)|\\[[a-z]{2}\\]|(?:usd|eur|gbp|dkk|sek|nok|chf) [\\d.,]{1,12}";
const LEADING_NOISE = new RegExp(
  `^(?:${[...BANK_WORDING, LEADING_DATE, LEADING_REFERENCE].join("|")})(?:[\\s:,-]+|$|(?<=\\]))`,
  "i",
);

/** Dutch and Belgian banks write a transfer as fields: "/TRTP/SEPA Incasso/NAME/Spotify AB/REMI/…". */
const BEFORE_NAMED_FIELD = /^(?:\/TRTP\/.*?\/NAME\/|SEPA .*?\bNaam: )/i;

/** Drops the bank's wording, dates and card numbers from the start. */
export function withoutBankWording(descriptor: string): string {
  let text = descriptor.replace(BEFORE_NAMED_FIELD, "");
  while (LEADING_NOISE.test(text)) text = text.replace(LEADING_NOISE, "");
  return text;
}

/** After one of these comes an address, a note or a reference. */
const NAME_END =
  /\s{2,}|\s[-–—|·]\s|[\\/*#,;(]|\s(?:des|ref|id|ppd|web id|conf|iban|viesti|verwendungszweck|vielen dank|sagt danke|siehe anlage|card \d|on \d)\b/i;
const WEB_ADDRESS =
  /^(?:https?:\/\/)?(?:www\.)?([a-z0-9-]+)\.(?:com|net|org|io|co|de|fr|nl|es|it|se|ca|eu|app)\b.*$/i;
const CODE = /\d{3}|\d[a-z]+\d|^\d+$/i;
const COMPANY = /^(?:gmbh|ltd|llc|inc|plc|bv|s[aà]rl|oyj?)\.?$/i;
const PHONE_ON_A_WORD = /(?<=[a-z]{3})\d{3}[\d-]*$/i;
/** Terminals pad nothing, so a full-length name runs into its city: "CROWN FRIEDSAN FRANCIS". */
const CITY_ON_A_WORD = /(?<=[a-z]{3})(?=san francis|san diego|new york|los angeles|las vegas)/i;
const TRAILING_NOISE = wordSet(
  `store, payment, payments, pymt, pmt, pmts, autopay, ach, debit, purchase, refund, return, credit, recurring
  pending`,
);

const plain = (tokens: string[]) => nameWords(tokens.join(" ")).join("");

function withoutCity(tokens: string[]): string[] | null {
  const length = [3, 2, 1].find((count) => count < tokens.length && CITIES.has(plain(tokens.slice(-count))));
  return length ? tokens.slice(0, -length) : null;
}

function withoutUnlistedTown(tokens: string[]): string[] {
  if (tradeOfWord(plain(tokens.slice(-1)))) return tokens;
  const name = tokens.slice(0, TOWN_PREFIXES.has(plain(tokens.slice(-2, -1))) ? -2 : -1);
  return name.length >= 2 || brandNamed(name.join(" ")) ? name : tokens;
}

export function withoutPlace(tokens: string[]): string[] {
  const [before, code] = [tokens.slice(0, -1), plain(tokens.slice(-1))];
  if (before.length === 0) return tokens;
  if (REGION_CODES.has(code)) return withoutCity(before) ?? withoutUnlistedTown(before);
  if (DOUBTFUL_REGION_CODES.has(code)) return withoutCity(before) ?? tokens;
  const name = withoutCity(tokens);
  // "Hotel Paris" needs its city.
  return name && (name.length >= 2 || !tradeOfWord(plain(name))) ? name : tokens;
}

export function endsWithPlace(text: string): boolean {
  const tokens = text.trim().split(/\s+/);
  return withoutPlace(tokens).length < tokens.length;
}

function withoutTrailingNoise(tokens: string[]): string[] {
  const isNoise = (word: string) =>
    !word || TRAILING_NOISE.has(word) || (LEGAL_FORMS.has(word) && word !== "spa");
  const last = tokens.findLastIndex((token) => !isNoise(plain([token])));
  return tokens.slice(0, last + 1);
}

/** The words before any number, note or reference. A place may be among them. */
export function leadingTokens(text: string): string[] {
  const [head = ""] = text.replace(/^[\s*#,;/-]+/, "").split(NAME_END);
  const tokens = head
    .replace(CITY_ON_A_WORD, " ")
    .split(" ")
    .map((token) => token.replace(PHONE_ON_A_WORD, ""));
  const endsName = (token: string) => CODE.test(token) || WEB_ADDRESS.test(token) || COMPANY.test(token);
  const end = tokens.findIndex((token, index) => index > 0 && endsName(token));
  return end > 0 ? tokens.slice(0, end) : tokens;
}

/** Empty when the words name nobody. */
export function nameOf(tokens: string[]): string {
  const name = withoutTrailingNoise(tokens)
    .map((token) => token.replace(WEB_ADDRESS, "$1"))
    .join(" ");
  return /\p{L}{2}/u.test(name) ? name : "";
}

/** "JOES PIZZA #12 BROOKLYN NY" → "JOES PIZZA". */
export const nameIn = (text: string): string => nameOf(withoutPlace(leadingTokens(text)));

const SMALL_WORDS = wordSet("and, of, the, de, du, von, van, y, e");
const HAS_VOWEL = /[aeiouy\P{ASCII}]/iu;

/** Gives capitals to a name in one case, and leaves alone one that has its own. */
export function titleCase(name: string): string {
  if (name !== name.toUpperCase() && name !== name.toLowerCase()) return name;
  const recase = (word: string, index: number) => {
    if (index > 0 && SMALL_WORDS.has(word)) return word;
    if (word.length <= 4 && !HAS_VOWEL.test(word)) return word.toUpperCase();
    return word.replace(/(?<=^|[-&.])\p{L}/gu, (letter) => letter.toUpperCase());
  };
  return name.toLowerCase().split(" ").map(recase).join(" ");
}
