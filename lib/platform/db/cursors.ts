import { randomUUID } from "node:crypto";
import { db, type Tx } from ".";
import { connection } from "./connection";
import { Prisma } from "./generated/client";

const MAX_OPEN_MS = 24 * 3_600_000;

/** Declares a cursor, and gives its name for FETCH. */
type Declare = (query: Prisma.Sql) => Promise<Prisma.Sql>;

interface Cursors<T> {
  declared: T;
  /** Fetches from them. Its other queries see their moment on a server, and the present on PGlite. */
  reader: Tx;
  close(): Promise<void>;
}

/**
 * Cursors that all see the database at one moment, however slowly they are read. A server keeps a transaction
 * open for them. That would stall PGlite's one session, so there they are WITH HOLD: the commit copies their rows.
 */
export async function openCursors<T>(work: (tx: Tx, declare: Declare) => Promise<T>): Promise<Cursors<T>> {
  const isEmbedded = connection().backend === "pglite";
  const hold = Prisma.raw(isEmbedded ? "WITH HOLD" : "");
  const names: Prisma.Sql[] = [];
  const declareAll = (tx: Tx) =>
    work(tx, async (query) => {
      const name = Prisma.raw(`"${randomUUID()}"`);
      await tx.$executeRaw`DECLARE ${name} NO SCROLL CURSOR ${hold} FOR ${query}`;
      names.push(name);
      return name;
    });
  const options = { isolationLevel: "RepeatableRead", timeout: MAX_OPEN_MS } as const;

  if (isEmbedded) {
    const close = async () => {
      for (const name of names) await db().$executeRaw`CLOSE ${name}`;
    };
    return { declared: await db().$transaction(declareAll, options), reader: db(), close };
  }
  return new Promise((resolve, reject) => {
    const ended: Promise<void> = db()
      .$transaction(async (tx) => {
        const declared = await declareAll(tx);
        await new Promise<void>((release) => {
          const close = () => {
            release();
            return ended;
          };
          resolve({ declared, reader: tx, close });
        });
      }, options)
      .catch(reject);
  });
}
