// An invoice names two parties, and its first lines are as often the customer's.
import { findAmounts } from "@/lib/base/amounts";
import { groupBy, sumOf } from "@/lib/base/collections";
import { fold, squash } from "@/lib/base/text";
import { titleCase } from "@/lib/catalog/merchants/clean-descriptor";
import { tidyName } from "../built-in/names";
import { cellsOf } from "../text/lines";
import { ADDRESSEE_LABEL, IMPRINT, ISSUER_LABEL } from "../vocabulary/invoice";
import { BANK, LEGAL_FORM, PAYMENT_SERVICE } from "../vocabulary/parties";
import { NOT_THE_SHOP } from "../vocabulary/till";

const NAME = /^[\p{L}\d][\p{L}\d.'&-]*(?: [\p{Lu}\d&][\p{L}\d.'&-]*){0,4}$/u;
/** From a company's name, past its address, to its registration. */
const IMPRINT_LINES = 7;
const WEIGHTS = {
  labelled: 4,
  aboveImprint: 3,
  proposed: 2.5,
  letterhead: 2,
  company: 1.5,
  footer: 1.5,
  nearImprint: 1.5,
  echo: 1,
};

interface Mark {
  name: string;
  kind: keyof typeof WEIGHTS;
}

function asName(text = ""): string | null {
  const name = tidyName(text);
  return name && NAME.test(name) && /\p{Lu}/u.test(name) && !/\d{3}|^\d+ /.test(name) ? name : null;
}

/** What follows each of these labels: in its cell, or else below it and beside it. */
function valuesOf(label: RegExp, rows: string[][]): string[] {
  return rows.flatMap((cells, at) =>
    cells.flatMap((cell, column) => {
      const match = label.exec(fold(cell));
      if (!match) return [];
      const rest = cell.slice(match.index + match[0].length).replace(/^[\s:.]+/, "");
      const isAlone = cells.length === 2 && column === 0 && cell.endsWith(":") && !cells[1]?.endsWith(":");
      return rest || (isAlone ? cells[1] : rows[at + 1]?.[column]) || [];
    }),
  );
}

function marksIn(rows: string[][]): Mark[] {
  const texts = rows.map((cells) => cells.join(" "));
  const isImprint = texts.map((text) => IMPRINT.test(fold(text)));
  const lastSum = texts.findLastIndex((text) => findAmounts(text).length > 0);
  const marks = (text: string, kinds: (Mark["kind"] | false)[]) => {
    const name = asName(text);
    return name ? kinds.flatMap((kind) => (kind ? { name, kind } : [])) : [];
  };
  const printed = rows.flatMap((cells, at) =>
    cells.flatMap((cell) => {
      const isCompany = LEGAL_FORM.test(fold(cell));
      return marks(cell, [
        at === 0 && !NOT_THE_SHOP.test(squash(cell)) && "letterhead",
        isCompany && "company",
        isCompany && at > lastSum && "footer",
        isCompany && isImprint.slice(at, at + IMPRINT_LINES).includes(true) && "nearImprint",
        cell === texts[at]?.toUpperCase() && isImprint[at + 1] === true && "aboveImprint",
      ]);
    }),
  );
  return [...printed, ...valuesOf(ISSUER_LABEL, rows).flatMap((value) => marks(value, ["labelled"]))];
}

function scoreOf(own: Mark[], letters: string[]): number {
  const { name = "" } = own[0] ?? {};
  // An invoice names the bank that it is to be paid to.
  if (BANK.test(fold(name)) || PAYMENT_SERVICE.test(fold(name))) return 0;
  const kinds = new Set(own.map(({ kind }) => kind));
  // It was proposed for what these marks already count.
  if (kinds.has("company") || kinds.has("letterhead")) kinds.delete("proposed");
  if (letters.filter((line) => line.includes(squash(name))).length > 1) kinds.add("echo");
  return sumOf([...kinds].map((kind) => WEIGHTS[kind]));
}

/** Who wrote an invoice. `proposed` is who would have, were it a mail. Null when it names only its customer. */
export function findIssuer(lines: string[], proposed: string | null): string | null {
  const [rows, letters] = [lines.map(cellsOf), lines.map(squash)];
  const addressees = valuesOf(ADDRESSEE_LABEL, rows).map((value) => squash(tidyName(value) ?? ""));
  const marks = [
    ...(proposed ? [{ name: proposed, kind: "proposed" as const }] : []),
    ...marksIn(rows),
  ].filter(({ name }) => !addressees.includes(squash(name)) && !ADDRESSEE_LABEL.test(fold(name)));
  const ranked = [...groupBy(marks, ({ name }) => squash(name)).values()]
    .map((own) => ({ name: own[0]?.name ?? "", score: scoreOf(own, letters) }))
    .sort((a, b) => b.score - a.score);
  const [best] = ranked;
  if (!best) return null;
  // "Acme Trading Ltd" is the Acme of the letterhead.
  const { name } = ranked.find((other) => fold(best.name).startsWith(`${fold(other.name)} `)) ?? best;
  return name !== proposed && name === name.toUpperCase() ? titleCase(name) : name;
}
