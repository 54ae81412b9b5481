import { readFileSync } from "node:fs";
import type { NoteName } from "@/lib/catalog/rules/names";
import { describeReading } from "@/lib/features/notes/rules/describe";
import { linesOf } from "@/lib/readers/notes/lines";
import { readLine } from "@/lib/readers/notes/understand";

export const WRITTEN_ON = "2026-06-18";

export const starter = (name: NoteName) => readFileSync(`memory_store/${name}`, "utf8");

/** A note's rules as sentences: those that act at once, and those that are only suggested. */
export function read(name: NoteName, markdown: string, currency = "USD") {
  const lines = linesOf(name, markdown, currency).map((line) => readLine({ ...line, writtenOn: WRITTEN_ON }));
  const sentences = (isPlain: boolean) =>
    lines
      .flatMap((line) => (line.isPlain === isPlain ? line.found : []))
      .map(({ reading }) => describeReading(reading));
  return { active: sentences(true), suggested: sentences(false) };
}
