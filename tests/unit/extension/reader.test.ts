import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { asBuyControl, isCommitment } from "@/extension/reader/buy-controls";
import { type Reading, readPurchase } from "@/extension/reader/read-purchase";
import { openSavedPage } from "@/extension/tools/saved-page";
import { CART_PAGES } from "@/tests/fixtures/extension/cart-pages";
import { PRODUCT_PAGES } from "@/tests/fixtures/extension/product-pages";
import { SCRIPTED_PAGES } from "@/tests/fixtures/extension/scripted-pages";
import { STOREFRONT_PAGES } from "@/tests/fixtures/extension/storefront-pages";

const open = (html: string) => openSavedPage(Buffer.from(`<!doctype html>${html}`));
const controlsOf = (document: Document) =>
  [...document.querySelectorAll("*")].flatMap((each) => asBuyControl(each) ?? []);
const asProduct = ({ product, price, currency }: Reading) => `${product} | ${price} | ${currency}`;
const stepper = (count: string) => `<span><button>−</button>${count}<button>+</button></span>`;
const asCart = ({ price, currency, items }: Reading) =>
  `${price} ${currency}: ${items?.map((item) => `${item.quantity} × ${item.name} @ ${item.price}`).join("; ")}`;

test.each([...PRODUCT_PAGES, ...STOREFRONT_PAGES, ...SCRIPTED_PAGES])(
  "reads a product with %s",
  (_, html, expected) => {
    expect(asProduct(readPurchase(open(html)))).toBe(expected);
  },
);

test.each(CART_PAGES)("reads a cart with %s", (_, html, expected) => {
  const document = open(html);
  expect(asCart(readPurchase(document, controlsOf(document).at(-1)))).toBe(expected);
});

test("a saved cart is read as a cart without a click", () => {
  const [, html = "", expected] = CART_PAGES[0] ?? [];
  expect(asCart(readPurchase(open(html)))).toBe(expected);
});

test("a button in a list buys its own tile, not the page's product", () => {
  const tile = (name: string, price: string) =>
    `<li><h3>${name}</h3><p>${price}</p><button>Add to cart</button></li>`;
  const document = open(
    `<h1>Tent</h1><p>$400</p><button>Add to cart</button><ul>${tile("Pegs", "$8")}${tile("Tarp", "$35")}</ul>`,
  );
  expect(controlsOf(document).map((control) => asProduct(readPurchase(document, control)))).toEqual([
    "Tent | 400.00 | USD",
    "Pegs | 8.00 | USD",
    "Tarp | 35.00 | USD",
  ]);
});

describe("a product's quantity", () => {
  const page = (near: string, far = "") =>
    `<main><h1>Field notebook</h1><p>$25.00</p><form>${near}<button>Buy now</button></form></main>${far}`;
  const tile = (name: string) => `<li><h3>${name}</h3><p>$8</p><input name="qty" value="7"></li>`;
  const drawer = '<aside><p>Pen <input name="updates[]" value="7"></p><button>Checkout</button></aside>';

  test.each([
    ["a number field", page('<input type="number" class="min-w-8" name="quantity" value="12">'), 12],
    ["a list", page('<select id="qty"><option>1</option><option selected>3</option></select>'), 3],
    ["a field known by its label", page('<label>Menge <input value="4"></label>'), 4],
    ["a hidden field of its form", page('<input type="hidden" name="quantity" value="2">'), 2],
    ["a field outside its form", page("", '<input aria-label="Quantity" value="5">'), 5],
    ["a field that only follows its label", page('<p>Quantity: <input type="number" value="6"></p>'), 6],
    ["a stepper around a field", page(stepper('<input value="8">')), 8],
    ["a stepper around a figure", page(stepper("<span>9</span>")), 9],
    ["a spin button", page('<div role="spinbutton" aria-label="Quantity" aria-valuenow="3"></div>'), 3],
    ["a menu's button", page('<button type="button">Qty <b>4</b> ▾</button>'), 4],
    ["a subtotal", page('<input name="qty" value="12"><p>Subtotal: $300.00</p>'), 12],
    [
      "its sum on the button",
      page('<input name="qty" value="12"><button>Add to cart · $300.00</button>'),
      12,
    ],
    ["an extra at half its price", page('<p>Gift wrap $12.50</p><input name="qty" value="2">'), 2],
    ["a number field with no name", page('<input type="number" min="1" value="12">'), 12],
    [
      "a picture's zoom",
      page("", `<div><figure><div>${stepper("<span>100</span>")}</div></figure></div>`),
      1,
    ],
    ["page numbers", page("<nav><button>1</button><span>2</span><button>3</button></nav>"), 1],
    ["a postcode for updates", page('<label>Get updates <input value="2000"></label>'), 1],
    ["no field", page(""), 1],
    ["nonsense", page('<input name="qty" value="-2">'), 1],
    ["the most that one may buy", page('<input type="hidden" name="maxQuantity" value="30">'), 1],
    ["a size", page('<input type="number" name="size" value="42">'), 1],
    ["another product's field", page("", `<ul>${tile("Pencil")}${tile("Eraser")}</ul>`), 1],
    ["the cart's field", page("", drawer), 1],
  ])("with %s", (_, html, quantity) => {
    const document = open(html);
    expect(readPurchase(document, controlsOf(document)[0])).toMatchObject({ price: "25.00", quantity });
  });
});

test("a cart's row is counted by its stepper", () => {
  const document =
    open(`<h1>Your cart</h1><ul><li><h3>Linen shirt</h3><p>$40.00</p>${stepper("<b>10</b>")}</li></ul>
    <p>Total: $400.00</p><button>Checkout</button>`);
  expect(asCart(readPurchase(document, controlsOf(document)[0]))).toBe(
    "400.00 USD: 10 × Linen shirt @ 40.00",
  );
});

test.each(["10", '<input value="10">'])("a table's row is counted by %s under its heading", (cell) => {
  const document = open(`<h1>Your cart</h1><table><tr><th>Item<th>Size<th>Qty<th>Sum
    <tr><td>Linen shirt<td>42<td>${cell}<td>$400.00</table><p>Total: $400.00</p><button>Checkout</button>`);
  expect(asCart(readPurchase(document, controlsOf(document)[0]))).toBe(
    "400.00 USD: 10 × Linen shirt @ 40.00",
  );
});

test("a name that ends in Plus does not make its price a fee", () => {
  const document = open(`<h1>Your cart</h1><ul><li><h3>Nimbus Phone Plus</h3><p>$900.00</p></li>
    <li><h3>Charger</h3><p>$20.00 plus $4.00</p></li></ul><p>Total: $924.00</p><button>Checkout</button>`);
  expect(asCart(readPurchase(document, controlsOf(document)[0]))).toBe(
    "924.00 USD: 1 × Nimbus Phone Plus @ 900.00; 1 × Charger @ 20.00",
  );
});

test("a line links to its product, and never to the checkout or to its own removal", () => {
  const document =
    open(`<link rel="canonical" href="https://shop.example/checkout/secret"><h1>Checkout</h1><ul>
    <li><a href="/p/kayak?colour=red#top">Kayak</a> <span>$900.00</span></li>
    <li><a href="/p/paddle"><img></a><h3>Paddle</h3> <span>$60.00</span></li>
    <li><h3>Dry bag</h3> <span>$20.00</span> <a href="/remove/3">Remove</a></li>
    <li><a href="#">Whistle</a> <span>$5.00</span></li>
    <li><a href="javascript:show()">Sponge</a> <span>$2.00</span></li></ul><p>Total: $987.00</p><button>Pay now</button>`);
  expect(readPurchase(document, controlsOf(document)[0]).items?.map(({ url }) => url)).toEqual([
    "https://shop.example/p/kayak?colour=red",
    "https://shop.example/p/paddle",
    null,
    null,
    null,
  ]);
});

describe("booking, subscribing and bidding", () => {
  const read = (html: string) => {
    const document = open(html);
    const control = controlsOf(document).findLast(isCommitment);
    if (!control) throw new Error("The page has no such button.");
    const { product, price, quantity } = readPurchase(document, control);
    return price && `${product} | ${quantity > 1 ? `${quantity} × ` : ""}${price}`;
  };
  const card = (name: string, price: string, label: string) =>
    `<li><h3>${name}</h3><p>${price}</p><button>${label}</button></li>`;
  const LAMP = "<h1>Desk lamp</h1><p>$40.00</p><button>Add to cart</button>";
  const MENU = [12, 18, 24, 29, 34].map((price) => `<p>A dish, $${price}.00</p>`).join("");

  test.each([
    [
      "<h1>Dune Lodge</h1><p>$210 per night</p><p>Free cancellation</p><button>Book now</button>",
      "Dune Lodge | 210.00",
    ],
    [
      "<h1>Loft by the river</h1><aside><p>$180 night</p><button>Reserve</button><p>Total: $940.00</p></aside>",
      "Loft by the river | 940.00",
    ],
    [
      `<h1>Dune Lodge</h1><ul>${card("Twin", "$150", "Reserve")}${card("Suite", "$390", "Reserve")}</ul>`,
      "Suite, Dune Lodge | 390.00",
    ],
    [
      '<h1>Reel Plus</h1><p>$14.99/month</p><form><input type="email"><button>Subscribe</button></form>',
      "Reel Plus | 14.99",
    ],
    ["<h1>Coffee club</h1><p>$32.00</p><button>Subscribe now</button>", "Coffee club | 32.00"],
    ["<h1>Brass sextant</h1><p>Current bid: $85.00</p><button>Place bid</button>", "Brass sextant | 85.00"],
    [
      '<h1>Brass sextant</h1><p>$85.00</p><label>Your bid <input value="240"></label><button>Place bid</button>',
      "Brass sextant | 240.00",
    ],
    [
      "<h1>Osteria Nove</h1><p>Table for two</p><p>Deposit: $80.00</p><button>Reserve</button>",
      "Osteria Nove | 80.00",
    ],
    [
      '<h1>Jazz night</h1><p>$60.00</p><label>Quantity <input value="4"></label><button>Get tickets</button>',
      "Jazz night | 4 × 60.00",
    ],
    [
      '<h1>Jazz night</h1><p>$60.00</p><input name="qty" value="4"><p>Total: $252.00</p><button>Get tickets</button>',
      "Jazz night | 252.00",
    ],
    [
      `<h1>Dune Lodge</h1><p>$210</p><p>Guests ${stepper("<span>3</span>")}</p><button>Book now</button>`,
      "Dune Lodge | 210.00",
    ],
    [
      "<h1>Dune Lodge</h1><p>$210</p><button>Book now</button><footer>Our newsletter</footer>",
      "Dune Lodge | 210.00",
    ],
    [
      '<h1>Coffee club</h1><p>$32.00</p><button>Subscribe now</button><form>Newsletter <input type="email"><button>Send</button></form>',
      "Coffee club | 32.00",
    ],
    [
      '<h1>Wine subscription</h1><p>$399.00</p><form><input type="email"><button>Subscribe</button></form>',
      "Wine subscription | 399.00",
    ],
    ["<h1>Coffee club</h1><p>$32.00</p><button>Subscribe</button>", "Coffee club | 32.00"],
    [
      `<h1>The Harbour Times</h1><ul>${card("Digital", "$60", "Subscribe")}${card("Print", "$120", "Subscribe")}</ul>`,
      "Print, The Harbour Times | 120.00",
    ],
    [
      "<h1>Reel Plus</h1><p>7 days free, then $14.99/month</p><button>Start free trial</button>",
      "Reel Plus | 14.99",
    ],
    ["<h1>Yoga app</h1><p>$99 billed annually</p><button>Try it free</button>", "Yoga app | 99.00"],
    [
      '<h1>Checkout</h1><p>Then $14.99 per month</p><p>Total due today: $0.00</p><form><input name="card"><button>Start trial</button></form>',
      "Checkout | 14.99",
    ],
    ["<h1>Compact car</h1><p>$89 per day</p><button>Reserve now</button>", "Compact car | 89.00"],
  ])("is weighed in %s", (html, expected) => expect(read(html)).toBe(expected));

  test.each([
    `${LAMP}<form><input type="email"><button>Subscribe now</button></form>`,
    `${LAMP}<div><p>Get $10 off</p><input name="email"><button>Subscribe</button></div>`,
    `${LAMP}<input type="email"><button>Subscribe now</button>`,
    `${LAMP}<footer><button>Subscribe now</button></footer>`,
    "<h1>Reel Plus</h1><p>$14.99/month</p><div><p>Our newsletter</p><button>Subscribe</button></div>",
    '<h1>Gym membership</h1><p>$400</p><button>Add to cart</button><form><input type="email"><button>Subscribe</button></form>',
    "<h1>I built a shed</h1><p>The timber cost $900 in all.</p><button>Subscribe</button>",
    "<h1>My $900 shed</h1><button>Subscribe</button><p>Support me for $5/month</p>",
    '<h1>A mattress</h1><p>It is $12 a month to finance.</p><div><p>Like this post?</p><input type="email"><button>Subscribe</button></div>',
    `${LAMP}<p>or $10/month</p><form><input type="email"><button>Subscribe</button></form>`,
    `${LAMP}<div><p>Tell me when it is back</p><button>Subscribe</button></div>`,
    "<h1>Notes app</h1><p>$8/month</p><button>Start free trial</button><p>No credit card required</p>",
    "<h1>The best laptops</h1><p>$999</p><button>Try it free</button>",
    '<header><a href="/trial">Start free trial</a></header><h1>Pricing</h1><p>$8/month</p>',
    "<h1>Osteria Nove</h1><p>Mains from $24</p><form><label>Party size <input></label><button>Reserve</button></form>",
    `<h1>Osteria Nove</h1>${MENU}<button>Book now</button>`,
    '<nav><a href="/book">Book now</a></nav><h1>Dune Lodge</h1><p>$210</p>',
    "<h1>Town library</h1><button>Reserve</button>",
  ])("is free in %s", (html) => expect(read(html)).toBeNull());
});

test("reads no field but a quantity", () => {
  const document = open(`<h1>Checkout</h1><div><b>Kayak</b><span>$900.00</span><input name="qty" value="1">
    <input name="card" autocomplete="cc-number"><input type="password" class="qty"><input name="cvc"><textarea>a note</textarea>
    </div><p>Total: $900.00</p><button>Place order</button>`);
  const read: string[] = [];
  for (const field of document.querySelectorAll("input, textarea")) {
    Object.defineProperty(field, "value", {
      get: () => String(read.push(field.getAttribute("name") ?? field.outerHTML)),
    });
  }
  readPurchase(document, controlsOf(document)[0]);
  expect(read).toEqual(["qty"]);
});

test("neither the card that pays nor typed text becomes a line", () => {
  const document = open(`<h1>Checkout</h1><div><b>Kayak</b><span>$900.00</span></div>
    <div><b>Visa ending in 4242</b><span>$900.00</span></div><div contenteditable>Gift from Ann $50.00</div>
    <p>Total: $900.00</p><button>Place order</button>`);
  expect(asCart(readPurchase(document, controlsOf(document)[0]))).toBe("900.00 USD: 1 × Kayak @ 900.00");
});

test("a page that is not read by the deadline has no price", () => {
  const document = open("<h1>Lamp</h1><p>$5</p><button>Add to cart</button>");
  const priceBy = (deadline: number) => readPurchase(document, controlsOf(document)[0], deadline).price;
  expect([Date.now() + 3_600_000, Date.now() - 1].map(priceBy)).toEqual(["5.00", null]);
});

test("notices urgency only where it is shown", () => {
  const isUrgent = (notice: string) => readPurchase(open(`<h1>Lamp</h1><p>$5</p>${notice}`)).isUrgent;
  expect(["<p>Only 2 left!</p>", "<p hidden>Only 2 left!</p>", "<p>In stock</p>"].map(isUrgent)).toEqual([
    true,
    false,
    false,
  ]);
});

test("a page saved in a legacy encoding keeps its letters", () => {
  const bytes = Buffer.from(
    '<meta charset="windows-1252"><h1>Crème brûlée dish</h1><p class="price">£9.50</p>',
    "latin1",
  );
  expect(asProduct(readPurchase(openSavedPage(bytes)))).toBe("Crème brûlée dish | 9.50 | GBP");
});

describe("buy buttons", () => {
  const stepOf = (html: string) => controlsOf(open(html))[0]?.step;
  const WORDING = {
    add: "Add to Bag; + Add to basket; In den Warenkorb; Ajouter au panier; Añadir a la cesta; Aggiungi al carrello; Adicionar ao carrinho; In winkelwagen; カートに入れる; 加入购物车; В корзину",
    buy: "Buy now; Buy It Now; Buy for $20; Jetzt kaufen; Acheter maintenant; Comprar ahora; Acquista ora; 今すぐ買う",
    commit:
      "Book now; Reserve; Reserve now, pay later; Start your 30-day free trial; Try free for 1 month; Become a member; Reserve this room; Request to book; Subscribe now; Subscribe for $9; Get tickets; Jetzt buchen; Réserver; Reservar ahora",
    bid: "Place bid; Bid now; Confirm your bid; Gebot abgeben; Enchérir",
    checkout:
      "Checkout; Check out (2); 🔒 Secure checkout; Proceed to checkout; Zur Kasse; Passer la commande; Tramitar pedido; Finalizar compra",
    order:
      "Place your order; Pay now; Pay $31.50; Complete purchase; Zahlungspflichtig bestellen; Bestellung abschließen; Confirmar pedido; 注文を確定する",
    none: "Check out our new range; Check-out date; Buying guide; Buy now, pay later; Add to wish list; Pay with PayPal; Buy with Apple Pay; Payment options; View cart; Order history; Continue shopping; Pay in 4; Books; Book a table; Book a demo; Book club; Reserve Cabernet; Unsubscribe; Subscribe to our newsletter; Bid history; Start shopping; Try it on; Clinical trial; Manage booking",
  };

  test.each(Object.entries(WORDING))("%s", (step, labels) => {
    const wrong = labels
      .split("; ")
      .filter((label) => (stepOf(`<button>${label}</button>`) ?? "none") !== step);
    expect(wrong).toEqual([]);
  });

  test.each([
    '<input type="submit" value="Add to cart">',
    '<div class="big-btn">Add to cart</div>',
    '<input type="submit" aria-labelledby="l"><span id="l">Add to Basket</span>',
    '<div role="button" aria-label="Add Blue kettle to cart"></div>',
    '<button class="btn add-to-cart"><svg></svg></button>',
  ])("%s adds", (html) => expect(stepOf(html)).toBe("add"));
});

test("a damaged page gives a price or none, and never throws", () => {
  const pages = fc.constantFrom(
    ...[...PRODUCT_PAGES, ...SCRIPTED_PAGES, ...CART_PAGES].map(([, html]) => html),
  );
  const splinter = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("</div>", "null", "[[", "9".repeat(40), "$", "<a>"),
  );
  fc.assert(
    fc.property(pages, fc.nat(), fc.nat(30), splinter, (html, place, cut, inserted) => {
      const at = place % html.length;
      const document = open(html.slice(0, at) + inserted + html.slice(at + cut));
      expect(String(readPurchase(document, controlsOf(document).at(-1)).price)).toMatch(
        /^(?:null|\d+(?:\.\d+)?)$/,
      );
    }),
    { seed: 7, numRuns: 120 },
  );
});
