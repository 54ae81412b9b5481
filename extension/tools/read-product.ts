// Runs the extension's page reader on saved pages, and prints one JSON line a file.
import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { readPurchase } from "../reader/read-purchase";
import { openSavedPage } from "./saved-page";

const MAX_PAGE_MEGABYTES = 25;

function readFile(file: string) {
  // npm runs scripts in the package's folder, but file names are meant from where the user stands.
  const path = resolve(process.env.INIT_CWD ?? ".", file);
  if (statSync(path).size > MAX_PAGE_MEGABYTES * 2 ** 20) {
    throw new Error(`The page is larger than ${MAX_PAGE_MEGABYTES} MB.`);
  }
  const document = openSavedPage(readFileSync(path));
  const { product, price, currency, items } = readPurchase(document);
  return { product, price, currency, ...(items && { items }) };
}

const files = process.argv.slice(2);
if (files.length === 0 || files.includes("--help")) {
  console.error("Usage: npm run -s read-product -- FILE...");
  process.exit(files.length === 0 ? 2 : 0);
}

for (const file of files) {
  try {
    console.log(JSON.stringify({ file, ...readFile(file) }));
  } catch (cause) {
    const error = cause instanceof Error ? cause.message : String(cause);
    console.log(JSON.stringify({ file, product: null, price: null, currency: null, error }));
    process.exitCode = 1;
  }
  // jsdom lets go of a page only once the event loop has turned.
  await setImmediate();
}
