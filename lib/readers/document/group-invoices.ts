import { sumOf } from "@/lib/base/collections";
import { squash } from "@/lib/base/text";
import { readBuiltIn } from "@/lib/readers/receipt/built-in/read";
import { readAttachedPdf } from "./attached-pdfs";
import type { MailAttachment } from "./message";
import type { OpenedDocument } from "./open-document";

/** Sums are only compared with each other here, so the user's own settings make no difference. */
const SETTINGS = { currency: "USD", timeZone: "UTC" };
const NO_MARKUP = { title: "", imageLabels: [], linkHosts: [], linkedData: [] };

/** What a PDF, or the body, says when it is read alone. */
interface Bill {
  kind: string;
  mills: number;
  id: string | null;
  /** Its letters and digits. */
  text: string;
  /** What it calls its number, or else its file's name without digits. An invoice and its receipt differ in this. */
  form: string;
  isSure: boolean;
}

type AttachedBill = Bill & { file: MailAttachment };

function billOf(mail: OpenedDocument, lines: string[], name: string): Bill | null {
  const reading = readBuiltIn(mail, SETTINGS);
  if (reading.kind === "none" || reading.kind === "cancellation" || !reading.total) return null;
  const id = squash(reading.orderId ?? "") || null;
  const label =
    id &&
    lines
      .map(squash)
      .find((line) => line.includes(id))
      ?.split(id)[0];
  return {
    kind: reading.kind,
    mills: Math.round(Number(reading.total) * 1000),
    id,
    text: squash(lines.join(" ")),
    form: (label || squash(name)).replace(/\d/g, ""),
    isSure: reading.doubt === null,
  };
}

const cites = (bill: Bill, other: Bill) => other.id !== null && bill.text.includes(other.id);

function isSamePurchase(a: Bill, b: Bill): boolean {
  if (a.kind !== b.kind) return false;
  if (a.text === b.text || (a.id !== null && a.id === b.id)) return true;
  // Two of one form are two invoices, even for one sum, or when the later names the earlier.
  if (a.form === b.form && (a.id === null) === (b.id === null)) return false;
  return a.mills === b.mills || cites(a, b) || cites(b, a);
}

/** A statement of account, or one receipt for several invoices. */
function sumsUpOthers(bill: Bill, all: Bill[]): boolean {
  const cited = all.filter((other) => other.mills < bill.mills && cites(bill, other));
  const byId = new Map(cited.map(({ id, mills }) => [id, mills]));
  return byId.size > 1 && sumOf([...byId.values()]) === bill.mills;
}

/** The body is the receipt of an order, and the PDFs are its tickets or its sellers' invoices. */
function isOneOrder(mail: OpenedDocument, bills: Bill[]): boolean {
  const body = billOf(mail, mail.lines, "");
  if (!body?.isSure) return false;
  if (body.id !== null)
    return !bills.some(
      ({ id, mills }) => id === body.id || (mills === body.mills && id !== null && body.text.includes(id)),
    );
  const sums = bills.map(({ mills }) => mills);
  return ![...sums, sumOf(sums)].includes(body.mills);
}

/**
 * Sorts a mail's PDFs into one group for each purchase, or gives none when they are not about several. One that
 * cannot be read may be an invoice too, so it gets a group, whose reading then fails with the cause.
 */
export async function groupInvoices(
  body: OpenedDocument,
  pdfs: MailAttachment[],
): Promise<MailAttachment[][]> {
  const bills: AttachedBill[] = [];
  const unreadable: MailAttachment[][] = [];
  const empty = { ...body, subject: "", lines: [], alternativeLines: [], markup: NO_MARKUP };
  for (const file of pdfs) {
    const { lines } = await readAttachedPdf(file);
    const bill = lines && billOf({ ...empty, pdfs: [{ name: file.name, lines }] }, lines, file.name);
    if (!lines) unreadable.push([file]);
    else if (bill) bills.push({ ...bill, file });
  }

  const groups: AttachedBill[][] = [];
  for (const bill of bills.filter((each) => !sumsUpOthers(each, bills))) {
    const related = groups.filter((group) => group.some((other) => isSamePurchase(other, bill)));
    const isAnotherOfItsForm = (group: Bill[]) =>
      group.some((other) => other.form === bill.form && !isSamePurchase(other, bill));
    const group = related.find((each) => !isAnotherOfItsForm(each));
    if (group) group.push(bill);
    else groups.push([bill]);
  }
  // A leaflet with prices is no reason to split a mail. Once it is split, what may be an invoice is read too.
  const invoices = groups.flatMap((group) => group.find(({ id, isSure }) => id !== null || isSure) ?? []);
  if (invoices.length < 2 || isOneOrder(body, invoices)) return [];
  return [...groups.map((group) => group.map(({ file }) => file)), ...unreadable];
}
