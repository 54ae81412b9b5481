import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import { convert } from "html-to-text";
import { z } from "zod";
import { parseMessage } from "@/lib/readers/document/parse-message";
import { parseQuery, type QueryDialect, type QueryField, translateQuery } from "@/lib/readers/query/query";
import { searchWordsOf, toWords } from "@/lib/readers/query/words";
import { GMAIL_READ_SCOPE, type GoogleStandIn } from "./google";

export interface SearchedMessage {
  raw: Buffer;
  subject: string;
  labelIds: string[];
  receivedAt: Date;
  words: Record<QueryField, string>;
}

interface HeldMessage extends SearchedMessage {
  id: string;
  owner: string;
}

const FAILURES = {
  invalid: [400, "INVALID_ARGUMENT", "invalidArgument", "Invalid request"],
  precondition: [400, "FAILED_PRECONDITION", "failedPrecondition", "Precondition check failed."],
  noGmail: [400, "FAILED_PRECONDITION", "failedPrecondition", "Mail service not enabled"],
  auth: [401, "UNAUTHENTICATED", "authError", "Invalid Credentials"],
  scope: [403, "PERMISSION_DENIED", "insufficientPermissions", "Request had insufficient scopes."],
  quota: [403, "PERMISSION_DENIED", "rateLimitExceeded", "Quota exceeded for 'Units per minute per user'."],
  daily: [403, "PERMISSION_DENIED", "dailyLimitExceeded", "Daily Limit Exceeded"],
  policy: [403, "PERMISSION_DENIED", "domainPolicy", "The domain administrators have disabled Gmail apps."],
  disabled: [403, "PERMISSION_DENIED", "accessNotConfigured", "Gmail API has not been used in this project."],
  missing: [404, "NOT_FOUND", "notFound", "Requested entity was not found."],
  concurrent: [429, "RESOURCE_EXHAUSTED", "rateLimitExceeded", "Too many concurrent requests for user"],
  down: [503, "UNAVAILABLE", "backendError", "The service is currently unavailable."],
  nonsense: [200, "UNKNOWN", "backendError", "An error, sent as a success."],
} as const;

/** What is not Gmail's answer at all. */
const GARBAGE = {
  proxy: { status: 404, body: "<h1>Not Found</h1>" },
  garbled: { status: 200, body: { raw: "", messages: [{ id: "\0" }] } },
};
export type GmailFailure = keyof typeof FAILURES | keyof typeof GARBAGE;

const ROUTE = /^\/gmail\/v1\/users\/me\/(?:(?<profile>profile)|messages(?:\/(?<id>[^/]+))?)$/;
const UNITS = { profile: 1, list: 5, get: 20 };
const MINUTE_MS = 60_000;

type Test = (message: SearchedMessage) => boolean;
type Reply = { status: number; body: object | string };

const GMAIL_SEARCH: QueryDialect<Test> = {
  all: (parts) => (message) => parts.every((part) => part(message)),
  any: (parts) => (message) => parts.some((part) => part(message)),
  not: (part) => (message) => !part(message),
  words: (field, text) => (message) => message.words[field].includes(toWords(text)),
  after: (at) => (message) => message.receivedAt >= at,
  before: (at) => (message) => message.receivedAt < at,
  gmail: (_operator, value) => (message) =>
    value === "anywhere" ||
    message.labelIds.some((label) => [value, value.replace(/s$/, "")].includes(label.toLowerCase())),
};

/** The parts of the Gmail API that a read-only client uses, behind the Google stand-in's tokens. */
export class GmailStandIn {
  unitsPerMinute = 6_000;
  /** The largest page it hands out, whatever the client asks for. */
  pageSize = 500;
  /** Runs before each answer, so that a test can slow or hold it. */
  beforeAnswer: (url: URL) => Promise<void> | void = () => {};
  readonly queries: string[] = [];
  /** The id of every message handed out, once for each time. */
  readonly fetched: string[] = [];
  quotaRefusals = 0;
  /** While set, every call is told to come back then. */
  retryAfter: Date | null = null;

  private readonly messages: HeldMessage[] = [];
  private readonly spent: { owner: string; at: number; units: number }[] = [];
  private failures: GmailFailure[] = [];
  private readonly server = createServer(async (request, response) => {
    const url = new URL(request.url ?? "/", "http://127.0.0.1");
    await this.beforeAnswer(url);
    const { status, body } = this.answer(request, url);
    response
      .writeHead(status, { "content-type": "application/json" })
      .end(typeof body === "string" ? body : JSON.stringify(body));
  });

  constructor(private readonly google: GoogleStandIn) {}

  get url(): string {
    return `http://127.0.0.1:${z.object({ port: z.number() }).parse(this.server.address()).port}`;
  }

  /** The settings that point Keepsake here and at the Google stand-in. */
  get env() {
    return { ...this.google.env, KEEPSAKE_GMAIL_URL: this.url };
  }

  async start(port: number): Promise<this> {
    await once(this.server.listen(port, "127.0.0.1"), "listening");
    return this;
  }

  async stop(): Promise<void> {
    this.server.close().closeAllConnections();
    await once(this.server, "close");
  }

  /** Delivers a message, by default to the inbox of whoever is signed in at Google. Returns its id. */
  async add(raw: string | Uint8Array, options: { owner?: string; labels?: string[] } = {}): Promise<string> {
    const message = await toSearchedMessage(raw, options.labels ?? ["INBOX"]);
    const id = (0x1a0000000000 + this.messages.length).toString(16);
    this.messages.push({ ...message, id, owner: options.owner ?? this.google.account.email });
    return id;
  }

  /** Gives a message other bytes than those that its search words came from. */
  corrupt(id: string, raw: string): void {
    for (const message of this.messages) if (message.id === id) message.raw = Buffer.from(raw);
  }

  /** Refuses the next `times` requests. `failNext("down", 0)` mends it. */
  failNext(failure: GmailFailure, times = 1): void {
    this.failures = Array.from({ length: times }, () => failure);
  }

  private answer(request: IncomingMessage, url: URL): Reply {
    const route = ROUTE.exec(url.pathname)?.groups;
    if (!route || request.method !== "GET") return refuse("missing");
    const grant = this.google.grantOf(request.headers.authorization);
    if (!grant) return refuse("auth");
    if (!grant.scopes.includes(GMAIL_READ_SCOPE)) return refuse("scope");
    if (this.retryAfter) {
      return refuse("concurrent", `User-rate limit exceeded.  Retry after ${this.retryAfter.toISOString()}`);
    }
    const failure = this.failures.shift();
    if (failure) return GARBAGE[failure] ?? refuse(failure);

    const owner = grant.account.email;
    const call = route.profile ? "profile" : route.id ? "get" : "list";
    if (!this.spend(owner, UNITS[call])) return refuse("quota");
    const mine = this.messages.filter((message) => message.owner === owner);
    if (call === "profile") return ok({ emailAddress: owner, messagesTotal: mine.length, historyId: "1" });
    if (call === "list") return this.list(mine, url.searchParams);
    const message = mine.find(({ id }) => id === route.id);
    return message ? this.get(message, url.searchParams) : refuse("missing");
  }

  private spend(owner: string, units: number): boolean {
    const recent = this.spent.filter((entry) => entry.owner === owner && entry.at > Date.now() - MINUTE_MS);
    const fits = recent.reduce((sum, entry) => sum + entry.units, units) <= this.unitsPerMinute;
    if (fits) this.spent.push({ owner, at: Date.now(), units });
    else this.quotaRefusals += 1;
    return fits;
  }

  private list(messages: HeldMessage[], params: URLSearchParams): Reply {
    const query = params.get("q") ?? "";
    this.queries.push(query);
    const start = Number(params.get("pageToken") ?? 0);
    const size = Math.min(Number(params.get("maxResults") ?? 100), this.pageSize);
    const matches = compileGmailQuery(query);
    if (!matches || !(size > 0) || !(start >= 0)) return refuse("invalid");

    const isListed = ({ labelIds }: HeldMessage) =>
      params.get("includeSpamTrash") === "true" ||
      !labelIds.some((label) => ["SPAM", "TRASH"].includes(label));
    const found = messages
      .filter((message) => isListed(message) && matches(message))
      .sort((a, b) => b.receivedAt.getTime() - a.receivedAt.getTime());
    const page = found.slice(start, start + size).map(({ id }) => ({ id, threadId: id }));
    return ok({
      messages: page.length > 0 ? page : undefined,
      nextPageToken: start + size < found.length ? String(start + size) : undefined,
      resultSizeEstimate: found.length,
    });
  }

  private get({ id, raw, subject, labelIds, receivedAt }: HeldMessage, params: URLSearchParams): Reply {
    if (params.get("format") === "metadata")
      return ok({ id, payload: { headers: [{ name: "Subject", value: subject }] } });
    if (params.get("format") !== "raw") return refuse("invalid");
    this.fetched.push(id);
    const internalDate = String(receivedAt.getTime());
    return ok({
      id,
      threadId: id,
      labelIds,
      internalDate,
      sizeEstimate: raw.length,
      raw: raw.toString("base64url"),
    });
  }
}

export async function toSearchedMessage(
  raw: string | Uint8Array,
  labelIds: string[],
): Promise<SearchedMessage> {
  const bytes = Buffer.from(raw);
  const message = await parseMessage(bytes);
  const words = searchWordsOf(message, `${message.text ?? ""} ${convert(message.html ?? "")}`);
  return {
    raw: bytes,
    subject: message.subject,
    labelIds,
    receivedAt: message.sent?.at ?? new Date(),
    words,
  };
}

export function compileGmailQuery(query: string): Test | null {
  try {
    return translateQuery(parseQuery(query), GMAIL_SEARCH) ?? (() => true);
  } catch {
    return null;
  }
}

const ok = (body: object): Reply => ({ status: 200, body });

function refuse(failure: GmailFailure, words?: string): Reply {
  const [code, status, reason, usualWords] = FAILURES[failure];
  const message = words ?? usualWords;
  return {
    status: code,
    body: { error: { code, message, status, errors: [{ domain: "global", reason, message }] } },
  };
}

export const startGmail = (google: GoogleStandIn, port = 0) => new GmailStandIn(google).start(port);
