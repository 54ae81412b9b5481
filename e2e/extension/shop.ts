import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { Page } from "@playwright/test";

export async function serve(listener: RequestListener) {
  const server = createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}

const summary = (name: string, price: string, total: string) => `
  <table><tr><td><a href="/">${name}</a></td><td>$${price}</td></tr></table>
  <dl><dt>Shipping</dt><dd>$5.00</dd><dt>Total</dt><dd>$${total}</dd></dl>`;

/** Each page sells what its query names. */
function pageAt({ pathname, searchParams, search }: URL): string {
  const name = (searchParams.get("name") ?? "").replaceAll("<", "&lt;");
  const price = searchParams.get("price") ?? "";
  const total = (Number(price) + 5).toFixed(2);
  const pages: Record<string, string> = {
    "/product": `<h1>${name}</h1><p>${price && `$${price}`}</p>
      <form method="post" action="/cart${search}"><button name="sku" value="7">Add to cart</button></form>`,
    "/cart": `<h1>Your cart</h1>${summary(name, price, total)}<a href="/checkout${search}">Checkout</a>`,
    "/checkout": `<h1>Checkout</h1>${summary(name, price, total)}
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
  const at = (path: string, name: string, price: string) =>
    `${server.url}${path}?${new URLSearchParams({ name, price })}`;
  return { ...server, posts, at };
}

const HOTEL_PAGE = `<h1>Book</h1>
  <label>Honors password <input type="password"></label><label>Honors number <input></label>`;

/** Answers for a hotel's address inside the browser, so that no request leaves it. */
export const serveHotel = (page: Page, origin: string) =>
  page.route(`${origin}/**`, (route) => route.fulfill({ contentType: "text/html", body: HOTEL_PAGE }));
