import { expect } from "vitest";
import { z } from "zod";
import { json } from "@/tests/support";

/** Those that speak another's protocol, and the reference itself. */
const UNDOCUMENTED = /^\w+ \/(?:enter|api\/(?:auth|inngest|openapi))/;

let reference: ReturnType<typeof json> | undefined;

/** Checks a real reply against what /api/openapi.json says of its route. */
export async function expectAsDocumented(
  route: string,
  reply: { status: number; type: string | null; text: string },
) {
  if (UNDOCUMENTED.test(route)) return;
  reference ??= json(null, "GET /api/openapi.json");
  const { paths, components } = await reference;
  const [method, path] = route.replaceAll("[", "{").replaceAll("]", "}").split(" ");
  const { parameters, responses } = paths[path][method.toLowerCase()];
  const inPath = parameters.filter((parameter) => parameter.in === "path" && parameter.required);
  expect(inPath.map(({ name }) => `{${name}}`)).toEqual(path.match(/{\w+}/g) ?? []);

  if (reply.status >= 400)
    return void z.fromJSONSchema(components.schemas.Error).parse(JSON.parse(reply.text));
  expect(Object.keys(responses)).toContain(String(reply.status));
  const { content = {} } = responses[reply.status];
  const [type] = reply.type?.split(";") ?? [];
  if (type) expect(Object.keys(content)).toContain(type);
  else expect(content).toEqual({});
  if (type === "application/json") z.fromJSONSchema(content[type].schema).parse(JSON.parse(reply.text));
}
