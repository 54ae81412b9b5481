import { listOf, wordSet } from "@/lib/base/word-list";
import TOWNS from "./extracts/towns.json";
import { lookupKey, nameWords, wordOf } from "./words";

/** By country, the codes that terminals write for it and for its states. */
const CODES = {
  us: `us, usa, al, ak, az, ar, ca, co, ct, dc, de, fl, ga, hi, ia, id, il, in, ks, ky, la, ma, md, me, mi, mn, mo, ms, mt, nc, nd
    ne, nh, nj, nm, nv, ny, oh, ok, or, pa, ri, sc, sd, tn, tx, ut, va, vt, wa, wi, wv, wy`,
  ca: "ca, can, ab, bc, mb, nb, nl, ns, on, pe, qc, sk",
  au: "au, aus, nsw, ns, vic, vi, qld, ql, wa, sa, tas, act, nt, nswau, vicau, qldau",
  gb: "gb, gbr, uk, lnd, eng",
  ...{
    ie: "ie, irl",
    nz: "nz, nzl",
    de: "de, deu",
    at: "at, aut",
    ch: "ch, che",
    fr: "fr, fra",
    be: "be, bel",
  },
  ...{
    nl: "nl, nld",
    lu: "lu, lux",
    es: "es, esp",
    pt: "pt, prt",
    it: "it, ita",
    se: "se, swe",
    no: "no, nor",
  },
  ...{
    dk: "dk, dnk",
    fi: "fi, fin",
    pl: "pl, pol",
    cz: "cz, cze",
    hu: "hu, hun",
    gr: "gr, grc",
    tr: "tr, tur",
  },
  ...{
    br: "br, bra",
    mx: "mx, mex",
    jp: "jp, jpn",
    sg: "sg, sgp",
    za: "za, zaf",
    in: "in, ind",
    th: "th, tha",
  },
  ...{ hk: "hk, hkg", ae: "ae, are", ph: "ph, phl", my: "my, mys", kr: "kr, kor", ro: "ro, rou" },
};
/** Also words or legal forms, so alone they prove no place. */
const DOUBTFUL_CODES = wordSet(
  "co, de, hi, in, la, me, ok, or, on, ab, it, at, be, no, au, can, sa, act, eng, bel, are, my, bra, mex, fin, md, pa, us, ind",
);
/** The terminal's field for the town holds 13 characters, and some banks show fewer. */
const CUT_LENGTHS = [10, 11, 12, 13];
const LONGEST_TOWN_WORDS = 4;
const SHORT_FORMS: Record<string, string> = {
  ...{ saint: "st", fort: "ft", mount: "mt", north: "n", south: "s", east: "e", west: "w" },
  ...{ beach: "bch", heights: "hts" },
};
/** As banks spell towns that the gazetteer has in English. */
const LOCAL_NAMES = {
  us: "new york, nyc, bronx",
  de: "munchen, nurnberg, frankfurt, freiburg, halle",
  ...{ at: "wien", ch: "geneve, luzern", be: "bruxelles, brussel, antwerpen", nl: "den haag, s gravenhage" },
  ...{ it: "roma, milano, napoli, torino, firenze, venezia, genova", pt: "lisboa", es: "sevilla, palma" },
  ...{ dk: "kobenhavn, aarhus", se: "goteborg", pl: "warszawa", cz: "praha", mx: "cdmx, ciudad de mexico" },
};

interface Town {
  countries: string[];
  /** Also a word or a person's name, or cut short. */
  isPlain: boolean;
}

const countriesByCode = new Map<string, string[]>();
for (const [country, codes] of Object.entries(CODES)) {
  for (const code of listOf(codes))
    countriesByCode.set(code, [...(countriesByCode.get(code) ?? []), country]);
}

const keyOf = (words: string[]) => lookupKey(words.map((word) => SHORT_FORMS[word] ?? word).join(""));

function indexTowns(): Map<string, Town> {
  const index = new Map<string, Town>();
  const add = (name: string, country: string, isPlain: boolean) => {
    const key = keyOf(name.split(" "));
    const town = index.get(key);
    if (!town) index.set(key, { countries: [country], isPlain });
    else if (!town.countries.includes(country)) town.countries.push(country);
  };
  const lists = [...Object.entries(TOWNS), ...Object.entries(LOCAL_NAMES)];
  const entries = lists.flatMap(([country, list]) => list.split(/, ?/).map((entry) => ({ entry, country })));
  for (const { entry, country } of entries) add(entry.replace("=", ""), country, entry.startsWith("="));
  for (const { entry, country } of entries) {
    const name = entry.replace("=", "");
    for (const length of CUT_LENGTHS) if (length < name.length) add(name.slice(0, length), country, true);
  }
  return index;
}

let towns: Map<string, Town> | undefined;

export function townNamed(text: string): Town | null {
  towns ??= indexTowns();
  return towns.get(keyOf(nameWords(text))) ?? null;
}

export interface Place {
  /** Where it begins among the tokens. */
  start: number;
  /** Those it could be in: "WA" is in two. */
  countries: string[];
  hasTown: boolean;
  /** It cannot be the end of a name, as "Jackson" or "Reading" alone could. */
  isSure: boolean;
}

function townBefore(tokens: string[], end: number, countries: string[] | null): Place | null {
  for (let start = Math.max(1, end - LONGEST_TOWN_WORDS); start < end; start++) {
    const town = /^\p{L}/u.test(tokens[start] ?? "") ? townNamed(tokens.slice(start, end).join(" ")) : null;
    const shared = town?.countries.filter((country) => countries?.includes(country) ?? true) ?? [];
    if (town && shared.length > 0)
      return { start, countries: shared, hasTown: true, isSure: countries !== null || !town.isPlain };
  }
  return null;
}

/** The town, state and country with which the tokens end. The first token is never one. */
export function placeAtEnd(tokens: string[]): Place | null {
  const last = tokens.length - 1;
  const countries = last > 0 ? countriesByCode.get(wordOf(tokens[last])) : undefined;
  if (!countries) return townBefore(tokens, tokens.length, null);
  const hasState =
    last > 1 && countriesByCode.get(wordOf(tokens[last - 1]))?.some((each) => countries.includes(each));
  const town =
    (hasState ? townBefore(tokens, last - 1, countries) : null) ?? townBefore(tokens, last, countries);
  const isSure = !DOUBTFUL_CODES.has(wordOf(tokens[last]));
  return town ?? { start: hasState ? last - 1 : last, countries, hasTown: false, isSure };
}
