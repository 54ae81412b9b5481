import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { zipSync } from "fflate";
import { packageRoot } from "@/lib/platform/config/package-root";

const extensionFolder = (): string => join(/* turbopackIgnore: true */ packageRoot(), "dist", "extension");

/** The built extension as a zip. Its files are at the top, so that unzipping gives the folder to load. */
export async function zipExtension(): Promise<Uint8Array<ArrayBuffer>> {
  const folder = extensionFolder();
  const names = await readdir(/* turbopackIgnore: true */ folder);
  const files = await Promise.all(
    names.map(
      async (name) => [name, await readFile(join(/* turbopackIgnore: true */ folder, name))] as const,
    ),
  );
  return new Uint8Array(zipSync(Object.fromEntries(files), { level: 1 }));
}
