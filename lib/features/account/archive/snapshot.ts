import { AppError, notFound } from "@/lib/base/errors";
import { processWide } from "@/lib/base/process-wide";
import { listChannelKinds } from "@/lib/features/notifications";
import { VERSION } from "@/lib/platform/config/version";
import type { Tx } from "@/lib/platform/db";
import { openCursors } from "@/lib/platform/db/cursors";
import { Prisma, type User } from "@/lib/platform/db/generated/client";
import { yieldToRequests } from "@/lib/platform/jobs/yield-to-requests";
import { log } from "@/lib/platform/log";
import { carriedColumns, ownedBy, quoted, readTables, type Table } from "./catalog";
import { FORMAT, type Manifest, manifestSchema } from "./format";
import type { Row } from "./tables";
import type { Format } from "./upgrades";

const ROWS_PER_READ = 1000;
/** Each holds a connection to a server, or a temporary file of the embedded database. */
const MAX_OPEN = { perUser: 3, inAll: 6 };
const MAX_IDLE_MS = 10 * 60_000;

interface SnapshotRow {
  row: Row;
  /** For a table with a column of bytes. */
  readBytes?: () => Promise<Uint8Array>;
}

/** One user's account at one moment. It can be read once. */
export interface Snapshot {
  manifest: Manifest;
  pages(): AsyncGenerator<{ table: string; rows: SnapshotRow[] }>;
  close(): Promise<void>;
}

const open = processWide("snapshots", () => new Set<{ userId: string; close(): Promise<void> }>());

/** A backup reads this before the migration, so it names no column or table that an older schema lacks. */
async function readManifest(tx: Tx, userId: string, version: number): Promise<Manifest> {
  const [found] = await tx.$queryRaw<{ user: Pick<User, "googleId" | "email">; hasChannels: boolean }[]>`
    SELECT to_jsonb(u) AS user, to_regclass('"Channel"') IS NOT NULL AS "hasChannels" FROM "User" u WHERE id = ${userId}`;
  if (!found) throw notFound("account");
  const { user, hasChannels } = found;
  const channels = hasChannels ? await listChannelKinds(userId, tx) : [];
  const tokens = await tx.apiToken.findMany({
    where: { userId },
    select: { name: true, scope: true },
    orderBy: { createdAt: "desc" },
  });
  return manifestSchema.parse({
    format: FORMAT,
    version,
    app: VERSION,
    exportedAt: new Date().toISOString(),
    // The schema keeps only the preferences.
    preferences: user,
    access: { googleAccount: user.googleId && user.email, tokens, channels },
  });
}

/** In the order of the primary key. Of the bytes it has only the size: copying all mail would take minutes. */
function selectRows(table: Table, owned: Prisma.Sql): Prisma.Sql {
  const columns = carriedColumns(table);
  const key = columns
    .filter(({ keyPosition }) => keyPosition !== null)
    .sort((a, b) => Number(a.keyPosition) - Number(b.keyPosition));
  const list = (some: typeof columns) => Prisma.join(some.map(({ name }) => quoted(name)));
  // A table keyed by its user alone has one row.
  const order = key.length > 0 ? Prisma.sql`ORDER BY ${list(key)}` : Prisma.empty;
  const size = table.bytes ? Prisma.sql`, octet_length(${quoted(table.bytes)}) AS "$size"` : Prisma.empty;
  return Prisma.sql`
    SELECT row_to_json(page)::text AS json
    FROM (SELECT ${list(columns)} ${size} FROM ${quoted(table.name)} WHERE ${owned} ${order}) page`;
}

/** Stored bytes change only by being completed or erased, so the same size means the same bytes. */
async function readBytes(reader: Tx, table: string, column: string, id: unknown, size: unknown) {
  const [found] = await reader.$queryRaw<{ content: Uint8Array | null }[]>`
    SELECT ${quoted(column)} AS content FROM ${quoted(table)} WHERE id = ${id}`;
  const content = found?.content ?? new Uint8Array();
  if (content.length === (size ?? 0)) return content;
  throw new AppError("conflict", "A mail was erased or replaced during the export.");
}

async function declareCursors(userId: string, format: Format) {
  const tables = await readTables(format.tables);
  const declareFor = (chosen: Table[]) =>
    openCursors(async (tx, declare) => {
      const manifest = await readManifest(tx, userId, format.version);
      const cursors = new Map<Table, Prisma.Sql>();
      for (const table of chosen)
        cursors.set(table, await declare(selectRows(table, ownedBy(userId, table, tables))));
      return { manifest, cursors };
    });
  return declareFor(tables).catch(async (err: unknown) => {
    const cursors = await declareFor(tables.filter(({ isDerived }) => !isDerived));
    log.warn({ err, userId }, "exporting without the derived tables, which cannot be read");
    return cursors;
  });
}

function requireTurn(userId: string): void {
  const own = [...open].filter((entry) => entry.userId === userId);
  if (own.length < MAX_OPEN.perUser && open.size < MAX_OPEN.inAll) return;
  throw new AppError("rate_limited", "Too many exports are under way. Try again when one has finished.", {
    retryAfterSeconds: 60,
  });
}

export async function openSnapshot(userId: string, format: Format): Promise<Snapshot> {
  requireTurn(userId);
  const opening = declareCursors(userId, format);
  let closing: Promise<void> | undefined;
  const close = () => {
    clearTimeout(idle);
    closing ??= opening
      .then(
        (cursors) => cursors.close(),
        () => {},
      )
      .catch((err: unknown) => log.warn({ err }, "could not close a snapshot"))
      .finally(() => open.delete(entry));
    return closing;
  };
  const idle = setTimeout(close, MAX_IDLE_MS).unref();
  const entry = { userId, close };
  open.add(entry);

  const { declared, reader } = await opening.catch(async (error: unknown) => {
    await close();
    throw error;
  });
  async function read<T>(query: () => Promise<T>): Promise<T> {
    await yieldToRequests();
    if (closing) throw new AppError("conflict", "The export was ended.");
    idle.refresh();
    return query();
  }

  async function* pages() {
    for (const [{ name: table, bytes, rowsPerRead = ROWS_PER_READ }, cursor] of declared.cursors) {
      const fetch = Prisma.sql`FETCH ${Prisma.raw(String(rowsPerRead))} FROM ${cursor}`;
      for (let hasMore = true; hasMore; ) {
        const page = await read(() => reader.$queryRaw<{ json: string }[]>(fetch));
        const rows = page.map(({ json }): SnapshotRow => {
          const { $size, ...row }: Row = JSON.parse(json);
          if (!bytes) return { row };
          return { row, readBytes: () => read(() => readBytes(reader, table, bytes, row.id, $size)) };
        });
        yield { table, rows };
        hasMore = page.length === rowsPerRead;
      }
    }
  }
  return { manifest: declared.manifest, pages, close };
}

/** Ends the exports that are under way: one user's, or all. */
export async function closeSnapshots(userId?: string): Promise<void> {
  const chosen = [...open].filter((entry) => userId === undefined || entry.userId === userId);
  await Promise.all(chosen.map(({ close }) => close()));
}
