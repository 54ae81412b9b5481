import { fold } from "@/lib/base/text";
import { phrases } from "@/lib/base/word-list";
import type { Figure } from "./figures";
import { cellAt, cellInColumn, type Grid, lastWords, lineAt } from "./grid";
import { BRAND_NAME, PROGRAM_NAME as PROGRAM } from "./vocabulary";

/**
 * What the words beside a figure call it. "member" says so outright ("Membership No."), "loose" could
 * mean it ("Account", "Gold member"), and "other" names something else, such as a booking or a balance.
 */
type LabelKind = "member" | "loose" | "other" | "none";

export interface Label {
  kind: LabelKind;
  text: string;
}

const NO_LABEL: Label = { kind: "none", text: "" };
const MAX_LABEL_LENGTH = 120;
const MAX_ROWS_TO_HEADER = 6;

const NUMBER = "(?:numbers?|num|nbr|no|nr|n°|nº|id|#|nummer|numero)";
const MEMBER =
  "(?:member|member's|membership|mbr|loyalty|frequent (?:guest|fl[yi]er|travell?er|renter)|ff|fqtv)";
const ROMANCE_MEMBER = "(?:membre|adherente?|adhesion|fidelite|socio|miembro|membresia|membro|tessera)";

/** What may stand between a label and its value: "… number for future stays is:". */
const TAIL = String.raw`(?:(?: [\p{L}'&-]+,?){0,8}? (?:is|are|lautet|ist|est|es|e)(?: now| le| la| die| le suivant| as follows)?|(?: (?:all|one|${BRAND_NAME}|bei|on file|de|du|programme|${PROGRAM})){0,5})[\s:.#=,(\["«-]*(?:${NUMBER}[\s:.]*)?$`;

const endingIn = (...labels: string[]) => new RegExp(String.raw`\b(?:${labels.join("|")})\.?${TAIL}`, "u");

const MEMBER_LABEL = endingIn(
  `(?:${MEMBER}|${PROGRAM}|${BRAND_NAME}|club|all|program)[ -]?(?:(?:account|card|program) )?${NUMBER}`,
  `${NUMBER}\\.? ?(?:de |d'|di |du )?(?:votre )?(?:(?:carte|compte|programme) (?:de )?)?(?:${ROMANCE_MEMBER}|all|accor|${PROGRAM})`,
  "uyelik numara(?:si|niz)",
  `identifiant (?:de )?${ROMANCE_MEMBER}`,
  `(?:mitglied(?:s|er|schafts?)?|treue|teilnehmer|vielflieger|lidmaatschaps|medlems|leden)[ -]?(?:karten|konto)?${NUMBER}`,
);
const LOOSE_LABEL = endingIn(
  `(?:account|acct|card|customer|konto|karten|kunden)[ .-]?${NUMBER}`,
  `${NUMBER}\\.? ?(?:de )?(?:votre )?(?:carte|compte|client)`,
  `${MEMBER}|${PROGRAM}|${ROMANCE_MEMBER}|account|acct|mitglied(?:schaft|skonto|skarte)?|konto|compte|carte|card`,
  "your (?:new )?number|votre numero|ihre nummer|elite",
);
export const ENDS_IN_NUMBER = new RegExp(`(?: ${NUMBER}|nummer)\\.?$`);
/** A row of links often stands above a header strip, and heads none of its columns. */
const NAVIGATION =
  phrases(`book, offers, deals, sign in, log in, find, view, my account, shop, destinations, offres, reserver, angebote
  buchen`);
const LABEL_AFTER = /^[ ,]*(?:\(|(?:is|est|ist) (?=your|votre|ihre))([^.,;)]{1,60})/;

const BOOKING =
  phrases(`confirm*, conf, reserv*, booking, itinerary, cancel*, folio, invoice, receipt, order, transaction, ref, reference
  case, ticket, claim, certificate, voucher, coupon, promo*, offer, code, pin, password, e-?ticket, pnr, locator, agreement, discount, cdp, awd
  dossier, facture, commande
  *(buchung|bestatigung|rechnung|vorgang|auftrag|storn|gutschein|referenz)*, [a-z]+code`);
const OTHER_THING =
  phrases(`points?, pts, balance, miles, avios, flight, passport, nights, total, solde, *punkte*, *stand, guthaben, room, vat, tax, siret, rcs, iban
  ust, call, phone, tel, telephone, telefon*, fax, hotline, text, toll, services?, support, desk, care, line
  appelez, contact*`);
/** Clubs that the catalog lacks, and the other numbers on a ticket. */
const OTHER_PROGRAM =
  phrases(`aaa, aarp, adac, costco, uber, lyft, known travell?er, ktn, redress, tsa, licen[cs]e, asia miles, cathay, eurobonus
  finnair, etihad, lifemiles, latam, velocity, aerclub, mileage (bank|club), skypass, enrich, royal orchid, airpoints
  westjet, aeromexico, frontier, spirit, fastbreak, alamo, europcar, thrifty`);
/** Directly before a label, these make it someone else's: "corporate account number". */
const NOT_PERSONAL =
  /\b(?:corporate|company|group|agency|agent|iata|bank|credit|debit|gift|payment|billing|visa|mastercard|amex|express|vacations?|owner|discount|contract)(?: card)?[ -]*$/;
const BUSINESS_ACCOUNT = /\bbusiness(?: [a-z]+)? account\b/;
const BANK_DETAILS = phrases("iban, bic, swift, blz, routing, sort code, bankverbindung");
const GIFT_CARD = phrases("cadeau, bancaire, geschenk*, gift");
const EXAMPLE = /(?<![@.])\b(?:e\.g|example|sample|exemple|beispiel|z\. ?b|such as|looks? like|format)\b/;
const UNIT_AFTER =
  /^ ?(?:bonus |reward |total )?(?:points|pts|avios|miles(?! ?(?:&|and))|nights|punkte|meilen|[€$£%]|eur|usd)/;
const SIGN_BEFORE = /(?:[+€$£]|\(\d{1,4}\)|\+\d{1,3} ?\(0\)|[\w/][=/]) ?$/;
const PHONE = /^(?:1[ .-])?\d{3}[.-]\d{3}[.-]\d{4}$|^(?:1 )?8(\d)\1 \d{3} \d{4}$|^0\d(?:[ .]\d\d){4}$/;
const CALL_OR_BALANCE = phrases("call, balance, solde");
/** In "the password for Honors account 123", the figure is the account and not the password. */
const FOR_AN_ACCOUNT = /\b(?:for|on|of|to) (?:\w+ ){0,3}account(?: #)?$/;
const PROGRAM_NAMES = new RegExp(`\\b${PROGRAM}`, "g");
const MEMBER_OF_A_PROGRAM = new RegExp(`^(?:${BRAND_NAME} )?${PROGRAM}(?: [a-z]+){0,2} member$`);

function classify(written: string): LabelKind {
  const text = fold(written.slice(-MAX_LABEL_LENGTH)).trim();
  if (EXAMPLE.test(lastWords(text, 4))) return "other";
  const strict = MEMBER_LABEL.exec(text);
  const match = strict ?? LOOSE_LABEL.exec(text);
  if (!match) {
    const ending = lastWords(text, 5);
    return [BOOKING, OTHER_THING, OTHER_PROGRAM, GIFT_CARD].some((words) => words.test(ending))
      ? "other"
      : "none";
  }
  const lead = lastWords(text.slice(0, match.index), 4).replace(/^.*[.;!,] /, "");
  const whole = `${lead} ${match[0]}`;
  if (NOT_PERSONAL.test(lead) || BUSINESS_ACCOUNT.test(whole) || OTHER_PROGRAM.test(whole)) return "other";
  if (BOOKING.test(match[0]) || (!strict && OTHER_THING.test(match[0].replace(PROGRAM_NAMES, ""))))
    return "other";
  if (strict) return "member";
  if (FOR_AN_ACCOUNT.test(whole)) return "loose";
  return BOOKING.test(lead) || CALL_OR_BALANCE.test(lead) ? "other" : "loose";
}

const labelFrom = (text: string): Label => ({ kind: classify(text), text });

/** A neighbouring cell that holds a figure of its own, such as "45,210 points", labels nothing else. */
function neighbourLabel(text: string): Label {
  const label = labelFrom(text);
  return label.kind === "member" || !/\d/.test(text) ? label : NO_LABEL;
}

/** The heading of the figure's column, past any rows of values between them. */
function labelAbove(grid: Grid, figure: Figure): Label {
  const isTable = (grid[figure.row]?.length ?? 0) > 1;
  if (isTable && NAVIGATION.test(fold(lineAt(grid, figure.row - 1).slice(0, MAX_LABEL_LENGTH))))
    return NO_LABEL;
  for (let up = 1; up <= (isTable ? MAX_ROWS_TO_HEADER : 1); up++) {
    const cell = cellInColumn(grid, figure, -up);
    const label = neighbourLabel(cell);
    if (label.kind !== "none" || !/\d/.test(cell)) {
      return cell || up > 1 ? label : labelInUnevenRow(grid, figure);
    }
  }
  return NO_LABEL;
}

/** Empty and spanning cells leave rows uneven. A lone figure then takes the one heading that could be its own. */
function labelInUnevenRow(grid: Grid, { row, column }: Figure): Label {
  const labels = (grid[row - 1] ?? []).slice(0, MAX_ROWS_TO_HEADER).map(neighbourLabel);
  if (labels.length === 1) return column === 0 ? (labels[0] ?? NO_LABEL) : NO_LABEL;
  if (/\d{3}/.test(lineAt(grid, row - 1))) return NO_LABEL;
  const cells = grid[row] ?? [];
  // The empty cell is most often the corner, so several figures line up with their headings from the right.
  if (cells.filter((cell) => /\d{6}/.test(cell)).length > 1)
    return labels[column - cells.length + labels.length] ?? NO_LABEL;
  const booking = labels.find(({ text }) => BOOKING.test(fold(text)));
  return booking ?? labels.find(({ kind }) => kind === "member") ?? NO_LABEL;
}

/** A caption under the figure, unless it has a value of its own beside or under it. */
function labelBelow(grid: Grid, figure: Figure): Label {
  const label = neighbourLabel(cellInColumn(grid, figure, 1));
  const hasOwnValue = /\d{4}|\d{3} \d{3} \d/.test(
    cellInColumn(grid, figure, 2) + lineAt(grid, figure.row + 1),
  );
  const isCaption =
    label.kind === "member" || (label.kind === "other" && ENDS_IN_NUMBER.test(fold(label.text)));
  return isCaption && !hasOwnValue ? label : NO_LABEL;
}

/** A header may put the number first: "#123 | SkyMiles Member". */
function labelToTheRight(grid: Grid, { row, column }: Figure): Label {
  const text = cellAt(grid, row, column + 1);
  const hasOwnValue = /\d{6}/.test(text + cellAt(grid, row, column + 2));
  return !hasOwnValue && MEMBER_OF_A_PROGRAM.test(fold(text)) ? { kind: "loose", text } : NO_LABEL;
}

/** An invoice gives the hotel's own account number among its bank details. */
function isAmongBankDetails(grid: Grid, { row }: Figure, { kind }: Label): boolean {
  const lines = [-1, 0, 1].map((offset) => lineAt(grid, row + offset).slice(0, MAX_LABEL_LENGTH));
  return kind === "loose" && BANK_DETAILS.test(fold(lines.join(" ")));
}

function nearestLabel(grid: Grid, figure: Figure): Label {
  const own = labelFrom(figure.before);
  if (own.kind !== "none") return own;
  const following = labelFrom(LABEL_AFTER.exec(fold(figure.after))?.[1] ?? "");
  if (following.kind !== "none") return following;
  if (/\p{L}{3}/u.test(figure.before)) return { kind: "none", text: figure.before };
  const right = labelToTheRight(grid, figure);
  if (right.kind !== "none" && figure.before.trim() === "#") return right;
  const around = [
    neighbourLabel(cellAt(grid, figure.row, figure.column - 1)),
    labelAbove(grid, figure),
    labelBelow(grid, figure),
    right,
  ];
  const decisive = around.find(({ kind }) => kind === "member" || kind === "other");
  return decisive ?? around.find(({ kind }) => kind === "loose") ?? NO_LABEL;
}

export function labelOf(grid: Grid, figure: Figure): Label {
  const label = nearestLabel(grid, figure);
  const isMeasure = label.kind !== "member" && UNIT_AFTER.test(fold(figure.after));
  const isSomethingElse =
    isMeasure ||
    PHONE.test(figure.written) ||
    SIGN_BEFORE.test(figure.before) ||
    isAmongBankDetails(grid, figure, label);
  return isSomethingElse ? { ...label, kind: "other" } : label;
}

export const speaksOfBooking = (text: string): boolean => BOOKING.test(fold(text));
