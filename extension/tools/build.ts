import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { version } from "../../package.json";
import { manifestFor } from "../manifest";

const OUT = "dist/extension";
const COLOUR_TOKENS = /@theme static \{([^}]+)\}/;

/** Lets the extension import the app's colours without Tailwind. */
const appColours: Plugin = {
  name: "app-colours",
  setup(bundler) {
    bundler.onLoad({ filter: /globals\.css$/ }, ({ path }) => {
      const tokens = COLOUR_TOKENS.exec(readFileSync(path, "utf8"))?.[1];
      if (!tokens) throw new Error(`${path} has no "@theme static" block.`);
      return { contents: `.keepsake {${tokens}}`, loader: "css" };
    });
  },
};

const SHARED: BuildOptions = {
  bundle: true,
  minify: true,
  target: "chrome123",
  plugins: [appColours],
  logLevel: "warning",
};

export async function buildExtension(): Promise<void> {
  rmSync(OUT, { recursive: true, force: true });
  const overlay = await build({
    ...SHARED,
    entryPoints: ["extension/ui/overlay.css"],
    write: false,
  });
  const { metafile } = await build({
    ...SHARED,
    entryPoints: {
      background: "extension/background/main.ts",
      content: "extension/content/main.ts",
      popup: "extension/pages/popup.ts",
      setup: "extension/pages/setup.ts",
      pages: "extension/pages/pages.css",
    },
    outdir: OUT,
    loader: { ".woff2": "file" },
    define: { OVERLAY_CSS: JSON.stringify(overlay.outputFiles[0]?.text) },
    metafile: true,
  });

  const inputs = Object.entries(metafile.outputs[`${OUT}/content.js`]?.inputs ?? {});
  const library = inputs.find(
    ([path, { bytesInOutput }]) => path.includes("node_modules") && bytesInOutput > 0,
  );
  if (library)
    throw new Error(`The content script loads on every page, so it takes no library: ${library[0]}`);

  cpSync("extension/static", OUT, { recursive: true });
  writeFileSync(join(OUT, "manifest.json"), JSON.stringify(manifestFor(version), null, 2));
}
