import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { gunzipSync } from "node:zlib";

/** Reads every byte under `folder`, and gives "file: word" for each of the words that a file holds. */
export function findWords(folder: string, words: string[]): string[] {
  const spellings = words.flatMap((word) => [...new Set([word, word.toLowerCase(), word.toUpperCase()])]);
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .flatMap(({ parentPath, name }) => {
      const path = join(parentPath, name);
      const bytes = name.endsWith(".gz") ? gunzipSync(readFileSync(path)) : readFileSync(path);
      return spellings
        .filter((word) => bytes.includes(word))
        .map((word) => `${relative(folder, path)}: ${word}`);
    });
}
