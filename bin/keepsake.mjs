#!/usr/bin/env node
import { ensureBuilt, root } from "./bootstrap.mjs";

const args = process.argv.slice(2);
const needsNoPages = ["parse", "help", "--help", "-h", "--version", "-v", "--dev"];
ensureBuilt(args.some((arg) => needsNoPages.includes(arg)) ? "cli" : "web");

// npm runs scripts in the package's folder, but file names are meant from where the user stands.
if (process.env.npm_lifecycle_event === "keepsake" && process.env.INIT_CWD)
  process.chdir(process.env.INIT_CWD);
process.env.KEEPSAKE_PACKAGE_ROOT = root;
await import(new URL("../dist/main.js", import.meta.url).href);
