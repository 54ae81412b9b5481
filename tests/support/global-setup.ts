import { execFileSync } from "node:child_process";

export default async function setup() {
  // Worker threads run from their bundles.
  execFileSync(process.execPath, ["bin/bootstrap.mjs", "cli"], { stdio: "inherit" });
  const { buildTemplate } = await import("./template");
  await buildTemplate();
}
