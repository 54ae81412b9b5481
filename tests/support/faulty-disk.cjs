// Preloaded into the app's process. The file that FAULTY_DISK names says how the disk behaves: "low", or an error code.
const fs = require("node:fs");

const state = () => fs.readFileSync(process.env.FAULTY_DISK, "utf8");
const { statfsSync, fsyncSync } = fs;

fs.statfsSync = (path) => ({
  ...statfsSync(path),
  ...(state() === "low" && { bsize: 1024 * 1024, bavail: 14 }),
});
fs.fsyncSync = (descriptor) => {
  const code = state();
  if (code.startsWith("E")) throw Object.assign(new Error(`${code}: injected`), { code, syscall: "fsync" });
  fsyncSync(descriptor);
};
require("node:module").syncBuiltinESMExports();
