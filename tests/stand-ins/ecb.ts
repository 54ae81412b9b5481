import { once } from "node:events";
import { createServer } from "node:http";
import { strToU8, zipSync } from "fflate";
import { onTestFinished } from "vitest";
import { detour } from "@/tests/support/loopback-only";

/** Answers in the European Central Bank's place until the test ends. */
export async function startEcb(history: string) {
  const bank = { requests: 0 };
  const server = createServer((_, response) => {
    bank.requests++;
    response.end(zipSync({ "eurofxref-hist.csv": strToU8(history) }));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  detour("https://www.ecb.europa.eu", `http://127.0.0.1:${server.address().port}`);
  onTestFinished(() => void server.close());
  return bank;
}
