import { once } from "node:events";
import { createServer, type Socket } from "node:net";
import { z } from "zod";
import { compileGmailQuery, type SearchedMessage, toSearchedMessage } from "./gmail";

export const IMAP_PASSWORD = "app-password";

interface Message extends SearchedMessage {
  uid: number;
}

/** The special use of each folder, and the Gmail label of what lies in it. */
const FOLDERS: Record<"gmail" | "yahoo", Record<string, { use?: string; label: string }>> = {
  gmail: {
    INBOX: { label: "INBOX" },
    "[Gmail]/All Mail": { use: "\\All", label: "INBOX" },
    "[Gmail]/Spam": { use: "\\Junk", label: "SPAM" },
    "[Gmail]/Bin": { use: "\\Trash", label: "TRASH" },
  },
  yahoo: {
    Notes: { label: "" },
    INBOX: { label: "" },
    Bulk: { use: "\\Junk", label: "" },
    Trash: { use: "\\Trash", label: "" },
  },
};
const UNPARSED = "BAD Could not parse command";
const LITERAL = /\{(\d+)(\+?)\}$/;

interface Session {
  folder?: string;
  send(line: string | Buffer): void;
}

/**
 * As much of Gmail's or Yahoo's IMAP as a read-only client uses, with the habits that Dovecot cannot be given.
 * Gmail searches with X-GM-RAW, and takes accented words only as a literal after CHARSET UTF-8.
 */
export class ImapStandIn {
  /** Answers a command in the server's place: "NO …", or "BYE …" to hang up. */
  refuse: (command: string, folder: string | undefined) => string | undefined | false = () => undefined;
  /** Yahoo's MESSAGELIMIT: a search looks at this many messages, the newest. */
  messageLimit = 1_000;
  /** Only a folder's newest messages are shown, this many. */
  shown = Number.POSITIVE_INFINITY;
  readonly hiddenFolders = new Set<string>();
  readonly commands: string[] = [];

  private readonly messages = new Map<string, Message[]>();
  private lastUid = 0;
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer((socket) => this.serve(socket));

  constructor(private readonly provider: keyof typeof FOLDERS) {}

  /** What the Connect dialog would send. */
  get account() {
    const { port } = z.object({ port: z.number() }).parse(this.server.address());
    const username = `robin@${this.provider}.example`;
    return { host: "127.0.0.1", port, security: "starttls", username, password: IMAP_PASSWORD };
  }

  async start(): Promise<this> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return this;
  }

  async stop(): Promise<void> {
    for (const socket of this.sockets) socket.destroy();
    await once(this.server.close(), "close");
  }

  /** Returns its UID, which no other message of any folder has. */
  async add(folder: string, raw: string): Promise<number> {
    const message = await toSearchedMessage(raw, [FOLDERS[this.provider][folder]?.label ?? ""]);
    const uid = ++this.lastUid;
    this.messages.set(folder, [...(this.messages.get(folder) ?? []), { ...message, uid }]);
    return uid;
  }

  private get capabilities(): string {
    const own = this.provider === "gmail" ? "X-GM-EXT-1 UTF8=ACCEPT" : `MESSAGELIMIT=${this.messageLimit}`;
    return `IMAP4rev1 SPECIAL-USE ENABLE LITERAL- ${own}`;
  }

  private serve(socket: Socket): void {
    this.sockets.add(socket.setNoDelay().on("error", () => {}));
    const session: Session = {
      send: (line) => socket.write(Buffer.concat([Buffer.from(line), Buffer.from("\r\n")])),
    };
    session.send(`* OK [CAPABILITY ${this.capabilities}] Ready`);
    // Each character is a byte. `scanned` is how much of the command under way has come.
    let input = "";
    let scanned = 0;
    socket.on("data", (chunk) => {
      input += chunk.toString("latin1");
      for (let end = input.indexOf("\r\n", scanned); end >= 0; end = input.indexOf("\r\n", scanned)) {
        const [, size, isEager] = LITERAL.exec(input.slice(scanned, end)) ?? [];
        if (size) {
          if (!isEager) session.send("+ Go ahead");
          scanned = end + 2 + Number(size);
          continue;
        }
        const [tag, ...words] = input.slice(0, end).split(" ");
        [input, scanned] = [input.slice(end + 2), 0];
        const command = words.join(" ");
        this.commands.push(command);
        const answer = this.refuse(command, session.folder) || this.answer(command, session);
        if (answer.startsWith("BYE")) return void socket.end(`* ${answer}\r\n`);
        session.send(`${tag} ${answer}`);
      }
    });
  }

  private answer(command: string, session: Session): string {
    const [, verb, rest = ""] = /^((?:UID )?\S+) ?(.*)$/s.exec(command) ?? [];
    const messages = this.shownIn(session.folder);
    switch (verb) {
      case "CAPABILITY":
        session.send(`* CAPABILITY ${this.capabilities}`);
        return "OK Success";
      case "LOGIN":
        return rest.includes(IMAP_PASSWORD) ? "OK Success" : "NO [AUTHENTICATIONFAILED] Invalid credentials";
      case "ENABLE":
        if (rest.includes("UTF8=ACCEPT")) session.send("* ENABLED UTF8=ACCEPT");
        return "OK Success";
      case "LIST":
      case "LSUB":
        if (rest === '"" ""') session.send(`* ${verb} (\\Noselect) "/" ""`);
        for (const [path, { use = "" }] of Object.entries(FOLDERS[this.provider])) {
          const isAskedFor = rest.includes("*") || rest.includes(path);
          if (isAskedFor && !this.hiddenFolders.has(path)) session.send(`* ${verb} (${use}) "/" "${path}"`);
        }
        return "OK Success";
      case "EXAMINE":
        session.folder = rest.replaceAll('"', "");
        session.send(`* ${this.shownIn(session.folder).length} EXISTS\r\n* OK [UIDVALIDITY 7] UIDs valid`);
        return "OK [READ-ONLY] Success";
      case "UID SEARCH":
        return this.provider === "gmail"
          ? searchGmail(rest, messages, session)
          : this.search(rest, messages, session);
      case "FETCH":
      case "UID FETCH":
        return fetchMessages(rest, messages, session, verb === "UID FETCH");
      case "NOOP":
      case "LOGOUT":
        return "OK Success";
      default:
        return UNPARSED;
    }
  }

  private shownIn(folder = ""): Message[] {
    return (this.messages.get(folder) ?? []).slice(-this.shown);
  }

  /** Knows SINCE and a range of messages. Dovecot tests the other keys. */
  private search(criteria: string, messages: Message[], session: Session): string {
    const since = Date.parse(`${/SINCE "?([\w-]+)/.exec(criteria)?.[1] ?? "1-Jan-1970"} UTC`);
    const [, first = 1, last = messages.length] = /(\d+):(\d+)/.exec(criteria) ?? [];
    const range = messages.slice(Number(first) - 1, Number(last));
    const searched = range.slice(-this.messageLimit);
    sendUids(
      searched.filter(({ receivedAt }) => receivedAt.getTime() >= since),
      session,
    );
    const isCutShort = searched.length < range.length;
    return isCutShort ? `OK [MESSAGELIMIT ${this.messageLimit} ${searched[0]?.uid}] Partial` : "OK Success";
  }
}

function searchGmail(criteria: string, messages: Message[], session: Session): string {
  const [, charset, quoted, literal] =
    /^(CHARSET UTF-8 )?X-GM-RAW (?:("(?:[^"\\]|\\.)*"|[^\s"{]+)|\{\d+\+?\}\r\n(.*)) UNDELETED$/s.exec(
      criteria,
    ) ?? [];
  const isAscii = (text = "") => !/[\x80-\xff]/.test(text);
  if (!isAscii(quoted) || (!isAscii(literal) && !charset)) return UNPARSED;
  const query = quoted?.replace(/^"|"$|\\(.)/g, "$1") ?? Buffer.from(literal ?? "", "latin1").toString();
  const matches = query && compileGmailQuery(query);
  if (!matches) return UNPARSED;
  const isSearched = ({ labelIds }: Message) =>
    !labelIds.includes("TRASH") || /\bin:(?:anywhere|trash)/.test(query);
  sendUids(
    messages.filter((message) => isSearched(message) && matches(message)),
    session,
  );
  return "OK SEARCH completed (Success)";
}

function sendUids(messages: Message[], session: Session): void {
  session.send(["* SEARCH", ...messages.map(({ uid }) => uid)].join(" "));
}

function fetchMessages(request: string, messages: Message[], session: Session, isByUid: boolean): string {
  const ranges = (request.split(" ")[0] ?? "").split(",").map((range) => range.split(":").map(Number));
  const maxLength = /BODY\.PEEK\[\]<0\.(\d+)>/.exec(request)?.[1];
  for (const [index, { uid, raw, receivedAt, subject }] of messages.entries()) {
    const number = isByUid ? uid : index + 1;
    if (!ranges.some(([first = 0, last = first]) => first <= number && number <= last)) continue;
    const [, day, month, year, time] = receivedAt.toUTCString().split(" ");
    const body = raw.subarray(0, Number(maxLength ?? 0));
    const items = [
      `UID ${uid} INTERNALDATE "${day}-${month}-${year} ${time} +0000"`,
      request.includes("ENVELOPE") ? ` ENVELOPE (NIL "${subject}"${" NIL".repeat(8)})` : "",
      maxLength ? ` BODY[]<0> {${body.length}}\r\n` : "",
    ];
    session.send(
      Buffer.concat([Buffer.from(`* ${index + 1} FETCH (${items.join("")}`), body, Buffer.from(")")]),
    );
  }
  return "OK Success";
}

export const startImap = (provider: keyof typeof FOLDERS) => new ImapStandIn(provider).start();
