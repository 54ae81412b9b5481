// A SimpleFIN bridge, from the published protocol and the bridge's documented limits.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";

const DAY = 86_400;
const REQUESTS_PER_DAY = 24;
const LONGEST_RANGE_DAYS = 90;
const RECOMMENDED_RANGE_DAYS = 45;

export interface BridgeRow {
  id: string;
  posted: number;
  transacted_at?: number;
  amount: string;
  description: string;
  pending?: boolean;
}

export interface BridgeAccount {
  id: string;
  name: string;
  bank?: string;
  currency?: string;
  balanceDate?: number;
  rows: BridgeRow[];
}

/** Noon UTC, which is how the bridge writes a day. */
export const daysAgo = (days: number): number => (Math.floor(Date.now() / 1000 / DAY) - days) * DAY + DAY / 2;

export const charge = (id: string, days: number, amount: string, description: string): BridgeRow => ({
  id,
  posted: daysAgo(days),
  amount,
  description,
});

export const hold = (id: string, days: number, amount: string, description: string): BridgeRow => ({
  ...charge(id, days, amount, description),
  posted: 0,
  transacted_at: daysAgo(days),
  pending: true,
});

export async function startSimpleFin(accounts: BridgeAccount[] = []) {
  const unclaimed = new Set<string>();
  /** Requests so far, by password. */
  const counts = new Map<string, number>();
  const bridge = {
    accounts,
    errors: [] as string[],
    /** Answers `/accounts` with this status in place of the accounts. */
    status: 200,
    requests: 0,
    /** Each documented limit that a client broke. */
    breaches: [] as string[],
    passwords: () => [...counts.keys()],
    nextDay: () => counts.forEach((_, password) => void counts.set(password, 0)),
    revoke: () => counts.clear(),
    newToken() {
      const claim = randomUUID();
      unclaimed.add(claim);
      return btoa(`http://${host}/simplefin/claim/${claim}`);
    },
    stop: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };

  function claim({ method, headers }: IncomingMessage, code: string): [number, string] {
    if (method !== "POST" || headers["content-length"] !== "0") return [400, ""];
    if (!unclaimed.delete(code)) return [403, "Forbidden"];
    const password = randomUUID();
    counts.set(password, 0);
    return [200, `http://user:${password}@${host}/simplefin`];
  }

  function list({ headers }: IncomingMessage, query: URLSearchParams): [number, string] {
    const password = atob(headers.authorization?.replace("Basic ", "") ?? "").replace("user:", "");
    const count = counts.get(password);
    bridge.requests++;
    if (count === undefined) return [403, "Forbidden"];
    counts.set(password, count + 1);
    if (count >= REQUESTS_PER_DAY) {
      bridge.breaches.push("quota");
      counts.delete(password);
      return [403, "Forbidden"];
    }
    if (bridge.status !== 200) return [bridge.status, ""];

    const [asked, end] = [Number(query.get("start-date")), Number(query.get("end-date"))];
    const start = Math.max(asked, end - LONGEST_RANGE_DAYS * DAY);
    const isLong = end - asked >= RECOMMENDED_RANGE_DAYS * DAY;
    if (isLong) bridge.breaches.push("range");
    const isListed = ({ pending, posted }: BridgeRow) =>
      pending ? query.has("pending") : posted >= start && posted < end;
    const reply = {
      errors: [
        ...bridge.errors,
        ...(isLong ? ["Requested date range exceeds recommended range of 45 days."] : []),
      ],
      accounts: bridge.accounts.map(
        ({ id, name, bank = "Maple Bank", currency = "USD", balanceDate, rows }) => ({
          org: { name: bank, "sfin-url": `http://${host}/simplefin` },
          id,
          name,
          currency,
          balance: "0.00",
          "balance-date": balanceDate ?? daysAgo(0),
          transactions: rows.filter(isListed),
        }),
      ),
    };
    return [200, JSON.stringify(reply)];
  }

  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? "", "http://bridge");
    const code = /^\/simplefin\/claim\/(.+)/.exec(pathname)?.[1];
    const other: [number, string] =
      pathname === "/simplefin/accounts" ? list(request, searchParams) : [404, ""];
    const [status, body] = code ? claim(request, code) : other;
    response.writeHead(status).end(body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const host: string = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return bridge;
}
