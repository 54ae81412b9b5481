import { config } from "@/lib/platform/config";
import { buildOpenApi, type DescribedRoute } from "@/lib/platform/http/openapi";
import { type RouteSpec, route } from "@/lib/platform/http/route";

// Auth.js and Inngest speak their own protocols.
const routeModules = import.meta.glob([
  "../**/route.ts",
  "!../auth/**",
  "!../inngest/**",
  "!../openapi.json/**",
]);

const isHandler = (value: unknown): value is { spec: RouteSpec } =>
  typeof value === "function" && "spec" in value;

async function describe(file: string, load: () => Promise<unknown>): Promise<DescribedRoute[]> {
  const path = file.replace(/^\.\./, "/api").replace(/\/route\.ts$/, "");
  return Object.entries(Object(await load())).flatMap(([method, handler]) =>
    isHandler(handler) ? [{ method, path, spec: handler.spec }] : [],
  );
}

export const GET = route({ summary: "Describe the API", access: "public" }, async () => {
  const routes = await Promise.all(Object.entries(routeModules).map(([file, load]) => describe(file, load)));
  return buildOpenApi(routes.flat(), config().url);
});
