import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { Page } from "@playwright/test";
import { expect } from "@playwright/test";

export async function serve(listener: RequestListener) {
  const server = createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}

/** A name, the price of one, and a quantity if the page is to show one. */
export type Row = [name: string, price: string, quantity?: string];

const quantityField = (quantity?: string) =>
  quantity ? `<label>Quantity <input name="qty" value="${quantity}"></label>` : "";

const tableRow = ([name, price, quantity]: Row, position: number) =>
  `<tr><td><a href="/p/${position}">${name}</a></td><td>$${price}</td><td>${quantityField(quantity)}</td></tr>`;

/** Each page sells the rows that its query names. */
function pageAt({ pathname, searchParams, search }: URL): string {
  const rows: Row[] = JSON.parse((searchParams.get("rows") ?? "[]").replaceAll("<", "&lt;"));
  const [name, price, quantity] = rows[0] ?? [];
  const sum = rows.reduce((sum, [, each, count = "1"]) => sum + Number(each) * Number(count), 5);
  const total = `<dl><dt>Shipping</dt><dd>$5.00</dd><dt>Total</dt><dd>$${sum.toFixed(2)}</dd></dl>`;
  const summary = `<table>${rows.map(tableRow).join("")}</table>${total}`;
  const pages: Record<string, string> = {
    "/product": `<h1>${name}</h1><p>${price && `$${price}`}</p><form method="post" action="/cart${search}">
      ${quantityField(quantity)}<button name="sku" value="7">Add to cart</button></form>`,
    "/stay": `<h1>${name}</h1><p>$${price}</p><a href="/trip${search}">Reserve</a>`,
    "/plan": `<h1>${name}</h1><p>A week free, then $${price} a month</p><a href="/order">Start free trial</a>
      <form method="post" action="/order"><p>Hear from us</p><input type="email"><button>Subscribe</button></form>`,
    "/trip": `<h1>Your trip</h1>${total}<form method="post" action="/order"><button>Request to book</button></form>`,
    "/pay": `<h1>Payment</h1>${total}<form method="post" action="/order"><button>Pay now</button></form>`,
    "/cart": `<h1>Your cart</h1>${summary}<a href="/checkout${search}">Checkout</a>`,
    "/checkout": `<h1>Checkout</h1>${summary}
      <form method="post" action="/order"><label>Card <input name="card" autocomplete="cc-number" required></label>
      <label>Password <input name="password" type="password"></label><button>Place order</button></form>`,
    "/order": "<h1>Thank you</h1>",
    "/app": `<main><h1>${name}</h1><p>$${price}</p><div id="buy"></div></main><script src="/app.js"></script>`,
  };
  return `<!doctype html><html lang="en"><title>Corner shop</title>${pages[pathname] ?? ""}`;
}

/** Like a framework, it listens at the root, and draws its button anew whenever it is told to. */
const SINGLE_PAGE_APP = `
  window.draw = () => { buy.innerHTML = "<button><span>Buy now</span></button>"; };
  draw();
  document.addEventListener("click", async (event) => {
    if (!event.target.closest("#buy button")) return;
    await fetch("/order", { method: "POST", body: "from the app" });
    history.pushState(null, "", "/thanks");
    document.querySelector("main").innerHTML = "<h1>Thank you</h1>";
  }, true);`;

/** A small shop with a form post, a cart, a checkout and a single-page app, under a strict security policy. */
export async function startShop() {
  const posts: string[] = [];
  const server = await serve(async (request, response) => {
    const url = new URL(request.url ?? "/", "http://shop");
    if (request.method === "POST") posts.push(`${url.pathname} ${await text(request)}`);
    const isScript = url.pathname === "/app.js";
    response.writeHead(200, {
      "content-type": isScript ? "text/javascript" : "text/html; charset=utf-8",
      "content-security-policy": "default-src 'self'",
    });
    response.end(isScript ? SINGLE_PAGE_APP : pageAt(url));
  });
  const at = (path: string, ...rows: Row[]) =>
    `${server.url}${path}?${new URLSearchParams({ rows: JSON.stringify(rows) })}`;
  return { ...server, posts, at };
}

export const HOTEL_PAGE = `<h1>Book</h1><label>AAA member number <input></label>
  <label>Honors password <input type="password"></label><label>Honors number <input></label>`;

export const AIRLINE_PAGE = `<h1>Passenger</h1><form>
  <p><label>Promo or rewards code <input name="promo"></label></p>
  <p><label>Contact <input name="memberEmail"></label></p>
  <p><label>Known Traveler Number <input name="ktn"></label></p>
  <fieldset>
    <label>Program <select><option>Delta SkyMiles</option><option>Air France Flying Blue</option></select></label>
    <label>Frequent flyer number <input name="ffn"></label>
  </fieldset></form>`;

/** Answers for a program's address inside the browser, so that no request leaves it. */
export const serveSite = (page: Page, origin: string, body: string) =>
  page.route(`${origin}/**`, (route) => route.fulfill({ contentType: "text/html", body }));

export const thanks = (page: Page) => expect(page.getByRole("heading")).toHaveText("Thank you");
export const cart = (page: Page) => expect(page.getByRole("heading")).toHaveText("Your cart");
