import { existsSync, readdirSync, readFileSync, readlinkSync, rmSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";

const LINKS = ".next/node_modules";

const entriesOf = (folder: string) =>
  readdirSync(folder, { withFileTypes: true }).map((entry) => ({ entry, path: join(folder, entry.name) }));

function findLinks(folder: string): string[] {
  return entriesOf(folder).flatMap(({ entry, path }) => (entry.isSymbolicLink() ? [path] : findLinks(path)));
}

/**
 * Turbopack imports each external package by a hashed name, through a symlink, and `npm pack` drops
 * symlinks. This gives the packages their own names back, so that the build runs wherever it is installed.
 */
export function unlinkExternals(): void {
  if (!existsSync(LINKS)) return;
  const posix = (path: string) => path.replaceAll("\\", "/");
  const names = findLinks(LINKS).map((link) => ({
    hashed: posix(relative(LINKS, link)),
    plain: posix(relative("node_modules", resolve(link, "..", readlinkSync(link)))),
  }));

  const nested = names.find(({ plain }) => plain.includes("/node_modules/"));
  if (nested)
    throw new Error(`${nested.plain} cannot be imported by name. Add its parent to serverExternalPackages.`);

  for (const file of readdirSync(".next/server", { recursive: true, encoding: "utf8" })) {
    if (!file.endsWith(".js")) continue;
    const path = join(".next/server", file);
    const code = readFileSync(path, "utf8");
    const renamed = names.reduce((text, { hashed, plain }) => text.replaceAll(hashed, plain), code);
    if (renamed !== code) writeFileSync(path, renamed);
  }
  rmSync(LINKS, { recursive: true });
}
