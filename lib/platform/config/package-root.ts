import { join } from "node:path";

/** The folder that holds Keepsake's package.json. The launcher names it, since bundles move about. */
export const packageRoot = (): string => process.env.KEEPSAKE_PACKAGE_ROOT ?? process.cwd();

/** Where the build puts lib/…/NAME-worker.ts. */
export const workerPath = (name: string): string =>
  join(/* turbopackIgnore: true */ packageRoot(), "dist", `${name}-worker.js`);
