type Handler = (request: Request, context: { params: Promise<object> }) => Promise<Response>;

// With a type argument, Vitest would not see the glob, and would cache the list without routes added later.
const modules: Record<string, () => Promise<Record<string, Handler>>> = import.meta.glob(
  "/app/**/route.{js,jsx,ts,tsx}",
);

/** Every route file, with fixed paths ahead of those with [parameters], as Next orders them. */
export const routeFiles = Object.entries(modules)
  .map(([file, load]) => ({ path: file.replace(/^\/app|\/\([^)]*\)|\/route\.\w+$/g, ""), load }))
  .sort((a, b) => a.path.split("[").length - b.path.split("[").length);

/** Hands a request to the route that Next would choose. */
export async function dispatch(request: Request): Promise<Response> {
  const { pathname } = new URL(request.url);
  for (const { path, load } of routeFiles) {
    const pattern = path.replace(/\[\.\.\.\w+\]/, ".+").replace(/\[(\w+)\]/g, "(?<$1>[^/]+)");
    const match = new RegExp(`^${pattern}$`).exec(pathname);
    if (!match) continue;
    const handler = (await load())[request.method];
    if (!handler) break;
    const params = Object.entries(match.groups ?? {}).map(([name, value]) => [
      name,
      decodeURIComponent(value),
    ]);
    return handler(request, { params: Promise.resolve(Object.fromEntries(params)) });
  }
  throw new Error(`No route for ${request.method} ${pathname}`);
}
