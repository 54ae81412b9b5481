/** The folder that holds Keepsake's package.json. The launcher names it, since bundles move about. */
export const packageRoot = (): string => process.env.KEEPSAKE_PACKAGE_ROOT ?? process.cwd();
