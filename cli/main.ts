import { inspect } from "node:util";
import { Command } from "commander";
import { isAppError } from "@/lib/base/errors";
import { VERSION } from "@/lib/platform/config/version";
import { addStatementOptions } from "./statement-options";

// Each command is imported when it runs, so that none pays for loading the others.
const program = new Command("keepsake")
  .description("Remembers what you bought, and tells you at checkout.")
  .version(VERSION, "-v, --version");

program
  .command("serve", { isDefault: true })
  .description("start Keepsake and print its sign-in link (the default)")
  .option("--open-api", "let ImpulseGuard's clients call /analyze and /sync-memory without a token")
  .option("--dev", "reload pages as their source changes (in a checkout)")
  // As the default command, it is also handed every mistyped one.
  .allowExcessArguments()
  .action(async (options, { args: [unknown] }) => {
    if (unknown) program.error(`There is no command "${unknown}". \`keepsake --help\` lists them.`);
    await (await import("./serve")).serve(options);
    await new Promise(() => {});
  });

program
  .command("link")
  .description("print a fresh sign-in link for the Keepsake that is running")
  .action(async () => (await import("./link")).printLink());

addStatementOptions(program.command("import"))
  .description("import mail, mailboxes, bank exports, or folders and archives of them")
  .argument("<files...>")
  .option("--account <name>", "the account that bank files belong to")
  .option("-y, --yes", "agree to the cost of reading a large import with a paid model")
  .option("--no-wait", "return once the files are stored, and leave the reading to the server")
  .action(async (files, options) => (await import("./import")).importFiles(files, options));

addStatementOptions(program.command("parse"))
  .description("read mail and bank files as an import would, store nothing, and print one JSON line a file")
  .argument("<files...>", "a mail, a bare .html or .txt body, a bank export, or an archive of them")
  .action(async (files, options) => (await import("./parse")).parse(files, options));

program
  .command("mcp")
  .description("serve the read-only tools to an assistant over stdio, through the Keepsake that is running")
  .action(async () => (await import("./mcp")).serveTools());

program
  .command("export")
  .description("write all of the owner's data to one archive")
  .argument("[file]", "where to write it (default: keepsake-DATE.jsonl.gz)")
  .action(async (file) => (await import("./archive")).exportTo(file));

program
  .command("restore")
  .description("fill the owner's empty account from an archive")
  .argument("<file>")
  .action(async (file) => (await import("./archive")).restoreFrom(file));

try {
  await program.parseAsync();
} catch (error) {
  process.stderr.write(`${isAppError(error) ? error.message : inspect(error)}\n`);
  process.exitCode = 1;
}
// Next and the worker threads keep the event loop alive, so leave once the output is flushed.
process.stdout.write("", () => process.exit());
