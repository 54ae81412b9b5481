import { z } from "zod";
import { VERSION } from "@/lib/platform/config/version";
import type { Access } from "./authenticate";
import type { RouteSpec } from "./route";

export interface DescribedRoute {
  method: string;
  /** As Next spells it: /api/scans/[id] */
  path: string;
  spec: RouteSpec;
}

const TOKEN = [{ token: [] }];

const ACCESS: Record<Access, { description: string; security: object[] }> = {
  user: { description: "Needs an API token or a session.", security: TOKEN },
  tools: { description: "Needs a read-only token, an API token or a session.", security: TOKEN },
  extension: { description: "Needs an API token, the extension's token or a session.", security: TOKEN },
  open: {
    description:
      "Needs an API token, the extension's token or a session, unless the server runs with --open-api.",
    security: TOKEN,
  },
  webhook: {
    description: "Needs the inbound secret as its password, with any user name.",
    security: [{ webhook: [] }],
  },
  public: { description: "Needs no API token.", security: [] },
};

const errorSchema = z.looseObject({
  code: z.string(),
  message: z.string().describe("The cause and what to do, in words for the user"),
  detail: z
    .array(z.object({ loc: z.array(z.union([z.string(), z.int()])), msg: z.string(), type: z.string() }))
    .optional()
    .describe("With status 422: each field that is wrong"),
});

function toJsonSchema(schema: z.ZodType, io: "input" | "output") {
  const { $schema: _dialect, ...jsonSchema } = z.toJSONSchema(schema, { io, unrepresentable: "any" });
  return jsonSchema;
}

const asJson = (schema: object) => ({ "application/json": { schema } });

function parametersOf(schema: z.ZodType | undefined, place: "path" | "query") {
  if (!schema) return [];
  const { properties = {}, required = [] } = toJsonSchema(schema, "input");
  return Object.entries(properties).map(([name, property]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema: property,
  }));
}

const asMedia = (types: string[]) => Object.fromEntries(types.map((type) => [type, {}]));

function operationOf({ path, spec }: DescribedRoute) {
  const takes = spec.body ? asJson(toJsonSchema(spec.body, "input")) : spec.takes && asMedia(spec.takes);
  const gives = spec.response
    ? asJson(toJsonSchema(spec.response, "output"))
    : spec.gives && asMedia(spec.gives);
  return {
    tags: [path.split("/")[2] ?? "service"],
    summary: spec.summary,
    ...ACCESS[spec.access],
    parameters: [...parametersOf(spec.params, "path"), ...parametersOf(spec.query, "query")],
    requestBody: takes && { required: !spec.body?.safeParse({}).success, content: takes },
    responses: {
      [spec.status ?? (gives ? 200 : 204)]: { description: "Done", content: gives },
      default: { description: "Refused", content: asJson({ $ref: "#/components/schemas/Error" }) },
    },
  };
}

/** An OpenAPI 3.1 document from the same schemas that validate requests. */
export function buildOpenApi(routes: DescribedRoute[], serverUrl: string) {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes) {
    const path = route.path.replace(/\[(\w+)\]/g, "{$1}");
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: operationOf(route) };
  }
  return {
    openapi: "3.1.0",
    info: { title: "Keepsake", version: VERSION, license: { name: "MIT", identifier: "MIT" } },
    servers: [{ url: serverUrl }],
    paths,
    components: {
      securitySchemes: {
        token: { type: "http", scheme: "bearer" },
        webhook: { type: "http", scheme: "basic" },
      },
      schemas: { Error: toJsonSchema(errorSchema, "output") },
    },
  };
}
