import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { expect, test } from "vitest";

/** Each may import those before it. Every other folder of lib is a foundation, and comes before them all. */
const FEATURES = [
  "mail",
  "purchases",
  "bank",
  "imports",
  "memories",
  "memberships",
  "notes",
  "checkout",
  "dashboard",
  "erase",
  "sample",
  "archive",
];
const LAYERS = [
  ...FEATURES.map((name) => `lib/${name}`),
  "inngest",
  "extension",
  "components",
  "app",
  "server",
  "cli",
];
const SOURCES = ["lib", ...LAYERS.filter((layer) => !layer.startsWith("lib/"))];

function rankOf(path: string): number {
  const rank = LAYERS.findIndex((layer) => `${path}/`.startsWith(`${layer}/`));
  // Tests, scripts and the like are above everything.
  return rank >= 0 || /^(lib\/|package\.json)/.test(path) ? rank : LAYERS.length;
}

function importsOf(file: string): string[] {
  const specifiers = readFileSync(file, "utf8").match(/(?<=(from |import\(?\s*)")(@|\.\.?)\/[^"]+/g) ?? [];
  return specifiers.map((name) =>
    name.startsWith("@/") ? name.slice(2) : join(dirname(file), name).replaceAll(sep, "/"),
  );
}

test("imports run one way", () => {
  const files = SOURCES.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map(
      (name) => `${folder}/${name.replaceAll(sep, "/")}`,
    ),
  ).filter((file) => /\.tsx?$/.test(file));
  const imports = files.flatMap((file) => importsOf(file).map((target) => ({ file, target })));

  expect(imports.length).toBeGreaterThan(files.length);
  expect(imports.filter(({ file, target }) => rankOf(target) > rankOf(file))).toEqual([]);
});
