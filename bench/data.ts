import { addDays, type Day } from "@/lib/base/dates";

const NAMES =
  "ALDER BIRCH CEDAR DUNE EMBER FERN GROVE HAZEL IVY JUNIPER KESTREL LARCH MAPLE NETTLE OAK PINE QUARRY ROWAN SORREL THISTLE".split(
    " ",
  );
const TRADES =
  "COFFEE MARKET BOOKS HARDWARE PHARMACY PIZZA CYCLES AUDIO BAKERY FUEL CINEMA GARDEN SHOES TOYS DELI".split(
    " ",
  );
const MERCHANTS = NAMES.flatMap((name) => TRADES.map((trade) => `${name} ${trade}`));

/** More memories mean a longer history, as they do for a person, up to about 27 years. */
const ROWS_PER_DAY = 10;

/** A card export of `rows` charges at 300 merchants, ending on `lastDay`. */
export function statement(rows: number, lastDay: Day, rowsPerDay = ROWS_PER_DAY): string {
  const lines = Array.from({ length: rows }, (_, row) => {
    const day = addDays(lastDay, -Math.floor(row / rowsPerDay));
    const merchant = MERCHANTS[(row * 7919) % MERCHANTS.length];
    const cents = 300 + ((row * 104_729) % 9000);
    return `${day},SQ *${merchant} #${1000 + (row % 97)} PORTLAND OR,-${(cents / 100).toFixed(2)}`;
  });
  return ["Date,Description,Amount", ...lines].join("\n");
}

export const NOTES = {
  "Budget.md":
    "# Budget\n\n- Electronics: $300 a month\n- Takeout: $150 a month\n- Fun money: $500 a month\n",
  "Goals.md": "# Goals\n\n- Save $4,000 for a trip to Peru\n- No new shoes until June\n",
  "Behavior.md": "# Behavior\n\n- I shop after 11 pm\n",
};

const PRODUCTS = [
  "wireless headphones",
  "trail running shoes",
  "espresso grinder",
  "paper towels, 12 rolls",
  "Quorvex Z3",
];

/** Never the same twice, so that no cache of embeddings can answer. */
export const productOf = (round: number) => `Model ${round} ${PRODUCTS[round % PRODUCTS.length]}`;

const PADDING_LINE =
  '<p style="color:#777;font-size:12px">Free returns within thirty days at any of our stores.</p>\r\n';
const padding = (bytes: number) => PADDING_LINE.repeat(Math.ceil(bytes / PADDING_LINE.length));

export const receiptHtml = (order: number, bytes: number) =>
  `<p>Order #${70_000 + order}</p><p>Tea towel $12.50</p><p>Total $12.50</p>\r\n${padding(bytes)}`;

/** One entry of a Takeout mailbox of about 100 KB. One in fifty is a receipt. */
export function mboxEntry(index: number): string {
  const isReceipt = index % 50 === 0;
  return [
    `From ${1_850_000_000 + index}@xxx Tue Dec 15 08:14:09 +0000 2026`,
    "From: Fern Supply <hello@fern.example>",
    `Subject: ${isReceipt ? "Your receipt" : "News from the garden"}`,
    `Message-ID: <${index}@fern.example>`,
    "Date: Tue, 15 Dec 2026 08:14:09 +0000",
    "Content-Type: text/html; charset=utf-8",
    "",
    isReceipt ? receiptHtml(index, 100_000) : padding(100_000),
    "",
  ].join("\r\n");
}
