import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { assess } from "@/extension/passes/ledger";
import type { Report } from "@/extension/passes/let-through";
import { itemsOf, openPartOf, type Purchase, toPurchase } from "@/extension/passes/purchase";
import { afterClick, afterPageOpened, ledgerFor, type Shop } from "@/extension/passes/shops";
import type { BuyStep } from "@/extension/reader/buy-controls";
import { sumOf } from "@/lib/base/collections";

type Row = [name: string, price: number, quantity?: number];
type Step = BuyStep;

const SHOP = "shop.example";
const MINUTE_MS = 60_000;
const AMP: Row = ["Aria A40 valve amplifier", 350];
const COAT: Row = ["Wool coat", 180];
const SCARF: Row = ["Silk scarf", 115];
const times = (quantity: number, [name, price]: Row): Row => [name, price, quantity];

function read(step: Step, rows: Row[], total?: number, label = ""): Purchase {
  const items = rows.map(([name, price, quantity = 1]) => ({
    name,
    price: String(price),
    quantity,
    url: null,
  }));
  const price = String(total ?? sumOf(rows.map(([, each, quantity = 1]) => each * quantity)));
  const page = { currency: "USD", isUrgent: false, quantity: 1, url: null };
  const reading =
    step !== "checkout" && step !== "order"
      ? { ...page, price, ...items[0], product: items[0]?.name ?? null, items: null }
      : { ...page, price, product: "A cart", items };
  const purchase = toPurchase(reading, { step, label });
  if (!purchase) throw new Error("It has no price.");
  return purchase;
}
const add = (row: Row) => read("add", [row]);
const buy = (row: Row) => read("buy", [row]);
const checkout = (...rows: Row[]) => read("checkout", rows);
const order = (...rows: Row[]) => read("order", rows);
const total = (cost: number) => read("order", [], cost);

/** A browser's passes, and what it has told Keepsake. Decisions are numbered from 0. */
class Browser {
  shops: Shop[] = [];
  now = 0;
  asked: Purchase[] = [];
  reports: Report[] = [];

  look = (seen: Purchase, site = SHOP) => assess(ledgerFor(this.shops, site, seen), seen, this.now);
  asks = (seen: Purchase, site = SHOP) => this.look(seen, site).mustAsk;

  /** If Keepsake is asked, the click ends in `answer`. */
  click(seen: Purchase, answer: "anyway" | "silent" | "skip" | "down" = "anyway", site = SHOP): this {
    const { purchase, mustAsk } = this.look(seen, site);
    const decisionId = mustAsk && answer !== "down" ? String(this.asked.push(purchase) - 1) : null;
    if (mustAsk && answer === "skip") return this;
    const verdict = decisionId ? { decisionId, wasPaused: answer === "anyway" } : null;
    const { shops, reports } = afterClick(this.shops, { site, purchase, verdict, now: this.now });
    this.shops = shops;
    this.reports.push(...reports);
    return this;
  }

  open(site = SHOP, cameFrom: string | null = SHOP): this {
    this.shops = afterPageOpened(this.shops, site, cameFrom, this.now);
    return this;
  }

  wait(minutes: number): this {
    this.now += minutes * MINUTE_MS;
    return this;
  }

  told = () => this.reports.map(({ decisionId, outcome, lines }) => `${decisionId}[${lines}] ${outcome}`);
}
const after = (...clicks: Purchase[]) => clicks.reduce((browser, each) => browser.click(each), new Browser());

describe("one Buy anyway", () => {
  test.each([
    ["the same button", add(AMP)],
    ["Buy now", buy(AMP)],
    ["a cart with tax", read("checkout", [AMP], 385)],
    ["a shorter title and a lower price", checkout(["Aria A40 valve amp…", 330])],
    ["a bare total with tax and delivery", total(392)],
  ])("covers %s", (_, next) => expect(after(add(AMP)).asks(next)).toBe(false));

  test.each([
    ["more of it", add(times(5, AMP))],
    ["a cart with two", checkout(times(2, AMP))],
    ["a cart with two rows of it", checkout(AMP, AMP)],
    ["another model", add(["Aria A60 valve amplifier", 350])],
    ["a far higher price", checkout([AMP[0], 500])],
    ["a larger bare total", total(645)],
    ["a much smaller bare total", total(140)],
    ["a total that its lines do not explain", read("order", [AMP], 1200)],
  ])("does not cover %s", (_, next) => expect(after(add(AMP)).asks(next)).toBe(true));

  test("lasts twelve hours", () => {
    expect([719, 721].map((minutes) => after(add(AMP)).wait(minutes).asks(order(AMP)))).toEqual([
      false,
      true,
    ]);
  });

  test("on a bare total covers the lines that make that very sum, and no others", () => {
    const browser = after(read("checkout", [], 295));
    expect(browser.asks(order(["Suede shoes", 250], ["Candle", 30]))).toBe(true);
    expect(browser.click(read("order", [COAT, SCARF], 318)).told()).toEqual(["0[0] passed", "0[0] bought"]);
  });

  test("on a discounted cart covers the bare total that follows", () => {
    expect(after(read("checkout", [AMP], 175)).asks(total(189))).toBe(false);
  });
});

describe("a cart", () => {
  test.each([
    ["lines", order(COAT, SCARF)],
    ["a bare total", total(310)],
  ])("with %s sends a passed line along, and asks about the rest", (_, next) => {
    const { purchase, mustAsk } = after(add(COAT)).click(add(SCARF), "silent").look(next);
    expect(mustAsk).toBe(true);
    expect(itemsOf(purchase)).toMatchObject([
      { name: "Wool coat", price: 180, isPassed: true },
      { name: "Silk scarf", price: 115, isPassed: false },
    ]);
    expect(openPartOf(purchase)).toMatchObject({ product: "Silk scarf", cost: 115, passedCost: 180 });
  });

  test("is named in a pause by its dearest lines", () => {
    const { product } = openPartOf(checkout(["Soap", 3], SCARF, times(2, COAT), AMP));
    expect(product).toBe("2 × Wool coat, Aria A40 valve amplifier, Silk scarf and 1 more");
  });

  test("of silent things is weighed together once, and again when it grows", () => {
    const browser = new Browser().click(add(COAT), "silent");
    expect(browser.asks(checkout(COAT))).toBe(false);
    expect(browser.click(add(SCARF), "silent").asks(checkout(COAT, SCARF))).toBe(true);
    expect(browser.click(checkout(COAT, SCARF), "silent").asks(order(COAT, SCARF))).toBe(false);
    expect(browser.click(add(AMP)).asks(order(COAT, SCARF, AMP))).toBe(true);
  });

  test("of more lines than the API takes keeps its total", () => {
    const rows = Array.from({ length: 400 }, (_, index): Row => [`Bolt M${index}`, 2]);
    const items = itemsOf(checkout(...rows));
    expect([items.length, items.at(-1)?.price]).toEqual([200, 402]);
  });
});

describe("an order", () => {
  test("buys the lines that it holds, each in its own decision", () => {
    const browser = after(add(AMP), add(COAT)).click(order(COAT, SCARF), "silent");
    expect(browser.told()).toEqual(["0[0] passed", "1[0] passed", "1[0] bought", "2[1] bought"]);
  });

  test("uses the pass up, but not before a declined card can be tried again", () => {
    const browser = after(add(AMP), order(AMP)).open();
    expect([add(AMP), checkout(AMP), order(AMP)].map((next) => browser.asks(next))).toEqual([
      true,
      true,
      false,
    ]);
    expect(browser.click(order(AMP)).told()).toEqual(["0[0] passed", "0[0] bought"]);
    expect(browser.open().open().asks(order(AMP))).toBe(true);
  });

  test("by a silent Buy now is bought, once, even if a checkout follows", () => {
    const browser = new Browser().click(buy(AMP), "silent");
    expect(browser.asks(buy(AMP))).toBe(true);
    expect(browser.open().open().click(total(380)).told()).toEqual(["0[0] bought"]);
  });

  test("placed while Keepsake is down still settles what was passed", () => {
    expect(after(add(AMP)).click(order(AMP, COAT), "down").told()).toEqual(["0[0] passed", "0[0] bought"]);
  });
});

describe("a booking", () => {
  const press = (label: string, row: Row) => read("commit", [row], undefined, label);
  const reserve = press("reserve", ["Loft by the river", 940]);

  test("is asked about once, and bought once, over all its pages", () => {
    const browser = after(reserve)
      .open()
      .click(press("request to book", ["Your trip", 990]));
    expect([browser.asked.length, browser.told()]).toEqual([1, ["0[0] bought"]]);
  });

  test.each([
    ["a second one", reserve],
    ["another room", press("reserve", ["Barn in the hills", 940])],
    ["a sum that has grown", press("request to book", ["Your trip", 1900])],
    ["a product", buy(["Suitcase", 940])],
  ])("does not cover %s", (_, next) => expect(after(reserve).open().asks(next)).toBe(true));
});

test("a bid is bought only when it is paid for, and a far higher one is asked about", () => {
  const bid = (price: number) => read("bid", [["Brass sextant", price]]);
  const browser = after(bid(200));
  expect([browser.asks(bid(200)), browser.asks(bid(300)), browser.told()]).toEqual([
    false,
    true,
    ["0[0] passed"],
  ]);
  expect(
    browser
      .click(order(["Brass sextant", 170]))
      .told()
      .at(-1),
  ).toBe("0[0] bought");
});

describe("another site", () => {
  const PAY = "pay.example";

  test("shares the passes if it is a subdomain, but not if a link led there", () => {
    const browser = after(add(AMP)).open(PAY);
    expect([`secure.${SHOP}`, PAY].map((site) => browser.asks(order(AMP), site))).toEqual([false, true]);
  });

  test("takes payment for the shop whose checkout button led there", () => {
    const browser = after(add(AMP), checkout(AMP)).open(PAY);
    expect(browser.asks(add(AMP), PAY)).toBe(true);
    expect(browser.click(order(AMP), "anyway", PAY).told()).toEqual(["0[0] passed", "0[0] bought"]);
    expect(browser.asks(add(AMP))).toBe(true);
  });

  test("gets nothing from a link on the checkout's own page", () => {
    expect(after(add(AMP), checkout(AMP)).open().open(PAY).asks(order(AMP), PAY)).toBe(true);
  });
});

test("in any sequence, nothing goes unweighed, nothing is asked twice running, and nothing is bought twice", () => {
  const row = fc
    .tuple(
      fc.integer({ min: 1, max: 3 }),
      fc.constantFrom<Row>(AMP, ["Aria A60 valve amplifier", 350], COAT, SCARF),
    )
    .map(([quantity, thing]) => times(quantity, thing));
  const click = fc.record({
    step: fc.constantFrom<Step>("add", "buy", "checkout", "order"),
    rows: fc.uniqueArray(row, { minLength: 1, maxLength: 3, selector: ([name]) => name }),
    site: fc.constantFrom(SHOP, "other.example"),
    answer: fc.constantFrom("anyway" as const, "silent" as const, "skip" as const),
    minutes: fc.constantFrom(0, 0, 1, 45),
  });

  fc.assert(
    fc.property(fc.array(click, { maxLength: 25, size: "max" }), (clicks) => {
      const browser = new Browser();
      /** The quantity of each thing that Keepsake let through at a site, since it was last ordered there. */
      const allowed = new Map<string, number>();
      for (const { step, rows, site, answer, minutes } of clicks) {
        const seen = read(step, rows);
        const { purchase, mustAsk } = browser.wait(minutes).open(site, null).look(seen, site);
        for (const { name, quantity, isPassed } of purchase.lines) {
          if (isPassed || !mustAsk) expect(allowed.get(site + name) ?? 0).toBeGreaterThanOrEqual(quantity);
        }

        const told = browser.reports.length;
        browser.click(seen, answer, site);
        const bought = browser.reports.slice(told).filter(({ outcome }) => outcome === "bought");
        const boughtNames = bought.flatMap(({ decisionId, lines }) =>
          lines.map((position) => browser.asked[Number(decisionId)]?.lines[position]?.name),
        );
        const wentOn = !mustAsk || answer !== "skip";
        const buys = wentOn && (step === "buy" || step === "order");
        const open = purchase.lines.filter(({ isPassed }) => !isPassed).map(({ name }) => name);
        expect(buys ? purchase.lines.map(({ name }) => name) : []).toEqual(
          expect.arrayContaining(boughtNames),
        );
        if (buys) expect(boughtNames).toEqual(expect.arrayContaining(open));
        if (!wentOn) continue;

        expect(
          browser.asks(read(step === "add" ? "checkout" : "order", rows.slice(0, seen.lines.length)), site),
        ).toBe(false);
        for (const { name, quantity, isPassed } of purchase.lines) {
          if (step === "order") allowed.delete(site + name);
          else if (mustAsk && !isPassed) allowed.set(site + name, quantity);
        }
      }
      const purchases = browser.reports
        .filter(({ outcome }) => outcome === "bought")
        .flatMap(({ decisionId, lines }) => lines.map((position) => `${decisionId}:${position}`));
      expect(new Set(purchases).size).toBe(purchases.length);
    }),
    { seed: 16, numRuns: 300 },
  );
});
