import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { z } from "zod";
import { sha256 } from "@/lib/platform/config/crypto";
import { replaceFile, syncDirectory } from "@/lib/platform/data-folder/durable";
import type { FileChange, FileObserver } from "./file-system";

/** Tables, indexes, and the record of which transactions committed. */
const DATA_FILE = /^((base\/\d+|global)\/\d+(\.\d+)?|pg_xact\/[0-9A-F]+)$/;

const manifestSchema = z.object({ control: z.string(), sizes: z.record(z.string(), z.number()) });

type Sizes = Record<string, number>;

/**
 * The size of each data file at the last checkpoint. Postgres keeps no such record, and takes a table whose
 * file was cut short for a smaller table.
 */
export class Manifest implements FileObserver {
  private readonly path: string;
  private readonly controlFile: string;
  private sizes: Sizes | null = null;

  constructor(private readonly folder: string) {
    this.path = join(folder, "keepsake-manifest.json");
    this.controlFile = join(folder, "global", "pg_control");
  }

  /** Null when there is none, or when Postgres has run since without it being kept up. */
  read(): Sizes | null {
    try {
      const { control, sizes } = manifestSchema.parse(JSON.parse(readFileSync(this.path, "utf8")));
      return control === sha256(readFileSync(this.controlFile)) ? sizes : null;
    } catch {
      return null;
    }
  }

  /** Only while all data files are synced: at the end of a start or of a checkpoint. */
  write(): void {
    const sizes: Sizes = {};
    for (const entry of readdirSync(this.folder, { recursive: true, encoding: "utf8" })) {
      const name = entry.replaceAll(sep, "/");
      const size = DATA_FILE.test(name) ? statSync(join(this.folder, name)).size : 0;
      if (size > 0) sizes[name] = size;
    }
    replaceFile(this.path, JSON.stringify({ control: sha256(readFileSync(this.controlFile)), sizes }));
    this.sizes = sizes;
  }

  get isWithdrawn(): boolean {
    return !existsSync(this.path);
  }

  /** Postgres shrinks and removes files too, after which there is no manifest until the next checkpoint. */
  beforeChange(change: FileChange): void {
    if (change.kind === "write" || change.kind === "create") return;
    const listed = this.sizes?.[relative(this.folder, change.path).replaceAll(sep, "/")] ?? 0;
    if (listed <= (change.kind === "truncate" ? change.size : 0)) return;
    rmSync(this.path, { force: true });
    syncDirectory(this.folder);
    this.sizes = null;
  }

  afterSync(path: string): void {
    if (path === this.controlFile) this.write();
  }
}
