import {
  existsSync,
  mkdirSync,
  readFileSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { MEGABYTE } from "@/lib/base/bytes";
import { withFile } from "@/lib/platform/data-folder/durable";
import type { FileChange, FileObserver } from "./file-system";

/** Only the replay of a very long log comes this far, and it is not worth running out of memory for. */
const MAX_KEPT_BYTES = 256 * MEGABYTE;

/** Postgres writes while it starts, before damage can show. This remembers how to take those writes back. */
export class UndoLog implements FileObserver {
  private steps: (() => void)[] = [];
  private keptBytes = 0;

  beforeChange(change: FileChange): void {
    if (this.keptBytes > MAX_KEPT_BYTES) {
      this.steps = [];
      return;
    }
    const { path } = change;
    if (change.kind === "create") this.steps.push(() => rmSync(path, { recursive: true, force: true }));
    else if (!existsSync(path)) return;
    else if (change.kind === "write") this.keepRange(path, change.position, change.length);
    else if (change.kind === "truncate") this.keepRange(path, change.size, Number.POSITIVE_INFINITY);
    else if (change.kind === "remove") this.keepFile(path);
    else if (change.kind === "rename") {
      if (existsSync(change.to)) this.keepFile(change.to);
      this.steps.push(() => renameSync(change.to, path));
    } else this.steps.push(() => mkdirSync(path, { recursive: true, mode: 0o700 }));
  }

  rollBack(): void {
    for (const step of this.steps.splice(0).reverse()) step();
  }

  private keepFile(path: string): void {
    const [content, { mode }] = [readFileSync(path), statSync(path)];
    this.keptBytes += content.length;
    this.steps.push(() => writeFileSync(path, content, { mode }));
  }

  private keepRange(path: string, position: number, length: number): void {
    const { size } = statSync(path);
    const bytes = Buffer.alloc(Math.max(0, Math.min(length, size - position)));
    withFile(path, "r", (file) => readSync(file, bytes, 0, bytes.length, position));
    this.keptBytes += bytes.length;
    this.steps.push(() => {
      withFile(path, "r+", (file) => writeSync(file, bytes, 0, bytes.length, position));
      truncateSync(path, size);
    });
  }
}
