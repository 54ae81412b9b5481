import { fold, squash } from "@/lib/base/text";
import { titleCase } from "@/lib/catalog/merchants/clean-descriptor";
import { brandNamed, findBrand, tradeOfName } from "@/lib/catalog/merchants/known";
import { brandOfDomain, spellingOf, tidyName } from "../built-in/names";
import { PAYMENT_SERVICE } from "../vocabulary/parties";
import { NOT_THE_SHOP } from "../vocabulary/till";
import type { TillLine } from "./lines";

const HEAD_LINES = 10;
const GREETING =
  /^.*?(?:welcome ?to|w[ie]llkommen ?(?:bei|im)|bienvenue ?(?:chez|a)|(?:shopping|dining) ?(?:at|with)|einkauf ?bei)(?! ?(?:us|uns|our)\b) ?/i;
const WEB_ADDRESS =
  /(?:www[.,] ?|@|^|\s)([a-z][a-z\d-]+)\.(?:com|co\.uk|net|de|ca|ie|nl|fr|at|ch|es|it|eu)(?![a-z])/;
/** Long enough to be known even when run into the name. */
const COMPANY =
  /[ ,.(]*(?:gmbh|sdn[. ]*bhd|s\/b\b|\bltd|ltd\b|limited|\bllc|\binc\b|\bplc|\bb\.v\.|\bsarl|\bohg|\bag\b|\bkg\b).*/i;
const ADDRESS =
  /\d{3}|^\d+ ?[a-z].* (?:st|street|ave|road|rd|blvd)\b|(?:str(?:a[sb]+e|\.)|platz|weg|allee) ?\d|^(?:no|lot)\W*\d|jalan/i;
const SLOGAN = /[!?]|(?:\S+ ){5}/;
const HOUSE_NUMBER = /^\d+[a-z]? /i;
const STORE_NUMBER = /\s*(?:#|store ?#?|filiale) ?\d.*| \d{3,}$/i;

interface Candidate {
  name: string;
  score: number;
}

function candidatesIn(line: TillLine, at: number, isInHead: boolean): Candidate[] {
  const cells = line.cells.filter(({ text, score }) => score > 0.7 && /[a-z].*[a-z]/i.test(text));
  const size = Math.max(0, ...cells.map((cell) => cell.size));
  const whole = cells
    .filter((cell) => cell.size > size * 0.7)
    .map(({ text }) => text)
    .join(" ");
  const [isGreeted, isCompany] = [GREETING.test(whole), COMPANY.test(whole) && line.prices.length === 0];
  const written = whole
    .replace(GREETING, "")
    .replace(COMPANY, "")
    .replace(/\(.*/, "")
    .replace(STORE_NUMBER, "");
  const name = tidyName(written.replace(/[^\p{Script=Latin}\d&'. -]+/gu, " ").replace(/ +/g, " "));
  if (!name || PAYMENT_SERVICE.test(fold(name)) || line.prices.length > 0) return [];
  const brand = (isInHead || isGreeted ? brandNamed(name) : null) ?? findBrand(name);
  if (
    !brand &&
    (NOT_THE_SHOP.test(squash(name)) ||
      ADDRESS.test(isCompany ? name : whole.replace(/#.*/, "")) ||
      name.includes(":"))
  )
    return [];
  if (!isInHead && !isGreeted && !isCompany && !brand) return [];
  const marks = [
    isInHead && 3 - at * 0.4 + 1.5 * Math.min(size - 1, 1),
    brand && (isInHead ? 4 : 1.5),
    isGreeted && 3,
    !brand && !isCompany && HOUSE_NUMBER.test(name) && -2.5,
    isInHead && tradeOfName(name) !== null && 2,
    !isGreeted && !isCompany && SLOGAN.test(whole) && -2.5,
    isCompany && (isInHead ? 3 : 1),
    !brand && name.length < 4 && -2,
  ];
  return [
    {
      name: brand?.name ?? titleCase(name),
      score: marks.reduce<number>((sum, mark) => sum + (mark || 0), 0),
    },
  ];
}

function sitesIn(lines: TillLine[]): Candidate[] {
  const texts = lines.map(({ text }) => text);
  return texts.flatMap((text) => {
    const site = brandOfDomain(`${WEB_ADDRESS.exec(fold(text))?.[1]?.replace(/^www/, "") ?? "example"}.com`);
    if (!site) return [];
    const brand = brandNamed(site) ?? findBrand(site);
    return { name: brand?.name ?? titleCase(spellingOf(site, texts)), score: brand ? 5 : 1.5 };
  });
}

/** The name that stands highest and largest, is a company's, is well known, or is printed again further down. */
export function findShop(lines: TillLine[]): string | null {
  const firstPrice = lines.findIndex(({ prices }) => prices.length > 0);
  const head = Math.min(HEAD_LINES, firstPrice > 2 ? firstPrice : HEAD_LINES);
  const letters = lines.map(({ text }) => squash(text));
  const echoes = ({ name }: Candidate) => {
    const key = squash(name);
    return key.length < 4 ? 0 : Math.min(2, letters.filter((line) => line.includes(key)).length - 1);
  };
  const candidates = [...lines.flatMap((line, at) => candidatesIn(line, at, at < head)), ...sitesIn(lines)];
  const scored = candidates.map((candidate) => ({
    ...candidate,
    score: candidate.score + Math.max(0, echoes(candidate)),
  }));
  return scored.sort((a, b) => b.score - a.score)[0]?.name ?? null;
}
