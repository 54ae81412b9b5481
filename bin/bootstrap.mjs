// Installs and builds what a checkout is missing. It runs before anything is installed, hence plain JavaScript.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

Object.assign(process.env, {
  NEXT_TELEMETRY_DISABLED: "1",
  CHECKPOINT_DISABLE: "1",
  METADATA_SERVER_DETECTION: "none",
});

const SHARED_SOURCES = ["package-lock.json", "package.json", "lib", "inngest"];

/** In order; each needs those before it. */
const STAGES = [
  {
    name: "prisma",
    output: "lib/platform/db/generated",
    sources: ["package-lock.json", "prisma/schema.prisma", "prisma/models"],
  },
  {
    name: "cli",
    output: "dist/main.js",
    sources: [...SHARED_SOURCES, "cli", "server", "extension", "scripts", "app/globals.css"],
  },
  {
    name: "web",
    output: ".next/BUILD_ID",
    sources: [...SHARED_SOURCES, "app", "components", "extension/pairing-code.ts", "next.config.mjs"],
  },
];

/** @param {string} target The last stage to build. */
export function ensureBuilt(target) {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    fail(`Keepsake needs Node.js 20.19 or later; this is ${process.version}.`);
  // An installed package comes built, and has no sources.
  if (!existsSync(join(root, "cli"))) return;

  // npm would build it in the very folder that it is installing into, and leave neither whole.
  if (process.env._PACOTE_NO_PREPARE_ && process.env.npm_config_global === "true")
    fail("npm cannot install Keepsake globally from git. Run `npm pack git+URL`, and install that file.");

  if (!isInstalled()) {
    console.error("Installing dependencies. This happens once, and takes a minute or two.");
    // Nothing here needs its install script, and Prisma's would download an engine.
    // `npm install -g .` passes its --global on to this one.
    run(
      "npm",
      ["ci", "--include=dev", "--ignore-scripts", "--global=false", "--loglevel=error"],
      "Installing",
    );
  }
  for (const { name, output, sources } of STAGES) {
    const stamp = join(root, "dist", `.${name}-sources`);
    const current = fingerprint(sources);
    if (!existsSync(join(root, output)) || !existsSync(stamp) || readFileSync(stamp, "utf8") !== current) {
      if (name === "web") console.error("Building Keepsake. This takes about a minute.");
      run(process.execPath, ["--import", "tsx", "scripts/build.ts", name], "Building");
      mkdirSync(join(root, "dist"), { recursive: true });
      writeFileSync(stamp, current);
    }
    if (name === target) return;
  }
}

function isInstalled() {
  /** @type {(path: string) => Record<string, { version?: string, optional?: boolean, devOptional?: boolean }>} */
  const packagesOf = (path) =>
    existsSync(join(root, path)) ? JSON.parse(readFileSync(join(root, path), "utf8")).packages : {};
  const installed = packagesOf("node_modules/.package-lock.json");
  return Object.entries(packagesOf("package-lock.json")).every(
    ([path, wanted]) =>
      path === "" || wanted.optional || wanted.devOptional || installed[path]?.version === wanted.version,
  );
}

/** @param {string[]} sources */
function fingerprint(sources) {
  const hash = createHash("sha256");
  /** @param {string} path */
  function add(path) {
    const stats = statSync(join(root, path), { throwIfNoEntry: false });
    if (stats?.isFile()) hash.update(`${path} ${stats.size} ${stats.mtimeMs}\n`);
    if (stats?.isDirectory()) for (const name of readdirSync(join(root, path)).sort()) add(join(path, name));
  }
  for (const source of sources) add(source);
  return hash.digest("hex");
}

/**
 * Quiet unless it fails: stdout belongs to the command that the user asked for.
 * @param {string} command
 * @param {string[]} args
 * @param {string} activity
 */
function run(command, args, activity) {
  const shell = command === "npm" && process.platform === "win32";
  const result = spawnSync(command, args, { cwd: root, encoding: "utf8", shell, maxBuffer: 1 << 26 });
  if (result.status !== 0)
    fail(`${result.stdout ?? ""}${result.stderr ?? result.error}\n${activity} failed; the cause is above.`);
}

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exit(1);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) ensureBuilt(process.argv[2] ?? "web");
