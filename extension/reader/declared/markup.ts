import { containment, similarity } from "../similarity";
import { type Claim, DEEPEST_DISCOUNT, type Offer } from "./claim";
import { readJsonLd } from "./json-ld";
import { readMicrodata } from "./microdata";
import { readOpenGraph } from "./open-graph";

/** Fit runs from 0 to 2. A claim needs the first to count, and must be within the second of the best. */
const MIN_FIT = 0.5;
const FIT_MARGIN = 0.15;

/** A page also marks up its recommendations, and a single-page shop may still carry the last page's product. */
function claimsAbout(claims: Claim[], names: string[]): Claim[] {
  const fit = ({ name }: Claim) =>
    Math.max(0, ...names.map((other) => containment(name, other) + similarity(name, other)));
  const needed = Math.max(MIN_FIT, Math.max(...claims.map(fit)) - FIT_MARGIN);
  return claims.filter((claim) => !claim.name || fit(claim) >= needed);
}

/** Where two kinds of markup disagree, the higher is usually the price before a sale. */
function offersOf(claims: Claim[]): Offer[] {
  const priced = claims.filter(({ offers }) => offers.length > 0);
  const first = ({ offers }: Claim) => offers[0]?.mills ?? 0;
  const highest = Math.max(...priced.map(first));
  const rank = (claim: Claim) => (first(claim) < highest * DEEPEST_DISCOUNT ? highest + 1 : first(claim));
  return priced.sort((a, b) => rank(a) - rank(b)).flatMap(({ offers }) => offers);
}

/** What JSON-LD, microdata and Open Graph say, to be asked about the product that the page shows. */
export function readMarkup(document: Document) {
  const claims = [...readJsonLd(document), ...readMicrodata(document)];
  const named = claims.filter((claim) => claim.name);
  const only = new Set(named.map((claim) => claim.name)).size === 1 ? named : null;
  return {
    namesLike: (titles: string[]) => (only ?? claimsAbout(named, titles)).map((claim) => claim.name),
    offersFor: (name: string) =>
      offersOf([...claimsAbout(claims, [name]), ...claimsAbout([readOpenGraph(document)], [name])]),
    /** The offers of the one product that is marked up, whatever it is called. */
    soleOffers: offersOf(only ?? []),
  };
}
