// The rules of docs/architecture.md.
import { readdirSync, readFileSync } from "node:fs";
import { basename, posix } from "node:path";
import { expect, test } from "vitest";

/** Each may import those before it. */
const FEATURES = [
  ...["documents", "mail", "bank", "purchases", "imports", "memories", "notes", "spending", "loyalty"],
  ...["alerts", "checkout", "notifications", "sample", "account", "overview"],
];
const LAYERS = [
  ...["lib/base", "lib/catalog", "lib/platform", "lib/readers"],
  ...FEATURES.map((name) => `lib/features/${name}`),
  ...["lib/tools", "inngest", "extension", "components", "app", "server", "cli"],
];

const layerOf = (path: string) => LAYERS.findIndex((layer) => `${path}/`.startsWith(`${layer}/`));
const featureOf = (path: string) => /^lib\/features\/([^/]+)/.exec(path)?.[1];

const filesIn = (folder: string, ending: RegExp) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => `${folder}/${path.replaceAll("\\", "/")}`)
    .filter((path) => ending.test(path) && !path.includes("/generated/"));

const IMPORT = /^(?:import|export) (type )?[^;]*?from "([^"]+)"|\bimport\("([^"]+)"\)/gm;

const sources = ["lib", "inngest", "extension", "components", "app", "server", "cli"]
  .flatMap((folder) => filesIn(folder, /\.tsx?$/))
  .map((path) => {
    const text = readFileSync(path, "utf8");
    const imports = [...text.matchAll(IMPORT)].map(([, isType, plain, lazy]) => {
      const written = plain ?? lazy;
      const target = written.startsWith(".")
        ? posix.join(posix.dirname(path), written)
        : written.replace("@/", "");
      return { target, isType: Boolean(isType) };
    });
    return { path, text, imports };
  });

const importsWhere = (isWrong: (path: string, target: string) => unknown) =>
  sources.flatMap(({ path, imports }) =>
    imports.filter(({ target }) => isWrong(path, target)).map(({ target }) => `${path} → ${target}`),
  );

/** All that loading a file loads. */
function loadedBy(path: string, seen = new Set<string>()): Set<string> {
  const source = sources.find(
    (each) => each.path.replace(/(\/index)?\.tsx?$/, "") === path || each.path === path,
  );
  for (const { target, isType } of source?.imports ?? []) {
    if (!isType && !seen.has(target)) loadedBy(target, seen.add(target));
  }
  return seen;
}

const loadsAny = (path: string, pattern: RegExp) =>
  [...loadedBy(path)].filter((target) => pattern.test(target)).map((target) => `${path} loads ${target}`);

test("every file is in a layer", () => {
  expect(sources.length).toBeGreaterThan(500);
  expect(sources.map(({ path }) => path).filter((path) => layerOf(path) < 0)).toEqual([]);
});

test("imports run one way", () => {
  expect(importsWhere((path, target) => layerOf(target) > layerOf(path))).toEqual([]);
});

test("a feature is reached only through its index or its contract", () => {
  const isPrivate = (target: string) => !/^lib\/features\/\w+(?:\/contract)?$/.test(target);
  expect(
    importsWhere(
      (path, target) => featureOf(target) && featureOf(target) !== featureOf(path) && isPrivate(target),
    ),
  ).toEqual([]);
});

test("a contract is safe in a browser", () => {
  const contracts = sources.filter(({ path }) => /^lib\/features\/\w+\/contract\.ts$/.test(path));
  expect(
    contracts.flatMap(({ path }) => loadsAny(path, /^node:|^lib\/platform\/db(?!\/generated\/enums)/)),
  ).toEqual([]);
});

test("no browser loads the lists of chains and towns", () => {
  const inBrowser = sources.filter(
    ({ path, text }) => /^"use client"/m.test(text) || /^extension\/|\/contract\.ts$/.test(path),
  );
  expect(loadsAny("lib/catalog/merchants", /\/extracts\//)).not.toEqual([]);
  expect(inBrowser.flatMap(({ path }) => loadsAny(path, /\/extracts\//))).toEqual([]);
});

test("readers touch no database", () => {
  const readers = sources.filter(({ path }) => path.startsWith("lib/readers/"));
  expect(readers.flatMap(({ path }) => loadsAny(path, /^lib\/platform\/db/))).toEqual([]);
});

const PARSERS =
  /^lib\/base\/(?:amounts|figures|written-dates|decode)$|^(?:postal-mime|htmlparser2|csv-parse|markdown-it|postcss|unpdf|iconv-lite|jschardet|file-type|@e965\/xlsx|@fastify\/busboy)/;

test("features never parse", () => {
  expect(importsWhere((path, target) => featureOf(path) && PARSERS.test(target))).toEqual([]);
});

/** A table is the feature's whose schema file declares it. The platform's are everyone's. */
const tables = filesIn("prisma/models", /\.prisma$/).flatMap((path) =>
  [...readFileSync(path, "utf8").matchAll(/^model (\w+)/gm)].map(([, name]) => ({
    name,
    owner: basename(path, ".prisma"),
  })),
);
const schema = filesIn("prisma", /\.prisma$/)
  .map((path) => readFileSync(path, "utf8"))
  .join("\n");

/** By Prisma's client, in SQL, or through another table's relation to it. */
function queryOf(table: string): RegExp {
  const relations = [...schema.matchAll(new RegExp(String.raw`^ +(\w+) +${table}\b`, "gm"))].map(
    ([, field]) => field,
  );
  // With no relation, an empty choice would match anything.
  if (relations.length === 0) relations.push("(?!)");
  const ways = [
    String.raw`(?:db\(\)|\btx|\bclient)\s*\.${table[0].toLowerCase()}${table.slice(1)}\b`,
    `(?:FROM|JOIN|INTO|UPDATE) "${table}"`,
    String.raw`(?:include|select): \{[^}]*\b(?:${relations.join("|")}): true`,
    String.raw`\b(?:${relations.join("|")}): (?:none|\{\s*(?:select|include|omit|where|some|none|every|is)\b)`,
  ];
  return new RegExp(ways.join("|"));
}

test("only a feature queries its tables", () => {
  const owned = tables.filter(({ owner }) => owner !== "platform");
  expect(owned.filter(({ owner }) => !FEATURES.includes(owner))).toEqual([]);
  const trespasses = owned.flatMap(({ name, owner }) => {
    const query = queryOf(name);
    const users = sources.filter(({ text }) => query.test(text));
    expect(users.length, `nothing queries ${name}`).toBeGreaterThan(0);
    return users.filter(({ path }) => featureOf(path) !== owner).map(({ path }) => `${path} queries ${name}`);
  });
  expect(trespasses).toEqual([]);
});
