import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { onTestFinished } from "vitest";
import { config } from "@/lib/platform/config";
import { dispatch } from "@/tests/support/routes";

/** The official client, speaking to the real route. */
export async function connect({ headers }) {
  const client = new Client({ name: "test", version: "1" });
  const fetch = (url, init) => dispatch(new Request(url, init));
  await client.connect(
    new StreamableHTTPClientTransport(new URL(`${config().url}/api/mcp`), {
      fetch,
      requestInit: { headers },
    }),
  );
  onTestFinished(() => client.close());
  return client;
}

export const textOf = async (client, name, input = {}) =>
  (await client.callTool({ name, arguments: input })).content[0].text;
