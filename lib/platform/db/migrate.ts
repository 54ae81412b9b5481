import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { AppError, messageOf } from "@/lib/base/errors";
import { sha256 } from "@/lib/platform/config/crypto";
import { packageRoot } from "@/lib/platform/config/package-root";
import type { Connection } from "./connection";

// The lock and the table are Prisma's own, so `prisma migrate deploy` agrees with what is applied here.
const TAKE_LOCK = "SELECT pg_advisory_xact_lock(72707369)";
export const MIGRATIONS_TABLE = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id VARCHAR(36) PRIMARY KEY,
    checksum VARCHAR(64) NOT NULL,
    finished_at TIMESTAMPTZ,
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at TIMESTAMPTZ,
    started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`;

type Session = Parameters<Parameters<Connection["inTransaction"]>[0]>[0];

const INSUFFICIENT_PRIVILEGE = "42501";

const notPermittedSchema = z.object({ code: z.literal(INSUFFICIENT_PRIVILEGE) });
const appliedSchema = z.array(z.object({ migration_name: z.string() }));

export function readMigrations(): { name: string; sql: string }[] {
  const folder = join(packageRoot(), "prisma", "migrations");
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort()
    .map((name) => ({ name, sql: readFileSync(join(folder, name, "migration.sql"), "utf8") }));
}

function adviceFor(failure: unknown): string {
  return notPermittedSchema.safeParse(failure).success
    ? "Its user must own the database, and a superuser must run `CREATE EXTENSION vector` in it."
    : "Keepsake needs PostgreSQL 16 or later with pgvector.";
}

async function appliedMigrations(session: Session): Promise<string[]> {
  await session.exec(`${TAKE_LOCK}; ${MIGRATIONS_TABLE}`);
  const { rows } = await session.query(
    "SELECT migration_name FROM _prisma_migrations WHERE finished_at IS NOT NULL ORDER BY migration_name",
  );
  const applied = appliedSchema.parse(rows).map((row) => row.migration_name);
  const known = readMigrations().map(({ name }) => name);
  const unknown = applied.find((name) => !known.includes(name));
  if (!unknown) return applied;
  throw new AppError(
    "conflict",
    `The database is from a newer Keepsake (it has ${unknown}). Upgrade Keepsake.`,
  );
}

/** The newest migration of a database that lacks some. Null for a new database, and for one that is up to date. */
export async function upgradesFrom(connection: Connection): Promise<string | null> {
  let applied: string[] = [];
  await connection.inTransaction(async (session) => {
    applied = await appliedMigrations(session);
  });
  return applied.length < readMigrations().length ? (applied.at(-1) ?? null) : null;
}

/** Applies what is missing, all or nothing. Instances that start together take turns. */
export async function migrate(connection: Connection): Promise<void> {
  const migrations = readMigrations();
  await connection.inTransaction(async (session) => {
    const applied = await appliedMigrations(session);
    for (const { name, sql } of migrations.filter((migration) => !applied.includes(migration.name))) {
      await session.exec(sql).catch((cause: unknown) => {
        const message = `Migration ${name} failed and nothing was changed: ${messageOf(cause)}. ${adviceFor(cause)}`;
        throw new AppError("unavailable", message, { cause });
      });
      await session.query(
        `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
         VALUES ($1, $2, $3, now(), 1)`,
        [randomUUID(), sha256(sql), name],
      );
    }
  });
}
