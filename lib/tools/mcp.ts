import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { isAppError } from "@/lib/base/errors";
import { config } from "@/lib/platform/config";
import { VERSION } from "@/lib/platform/config/version";
import { log } from "@/lib/platform/log";
import { getUser } from "@/lib/platform/users";
import { runTool, STRANGERS_WORDS, TOOLS } from ".";
import type { Tool } from "./tool";

const MAX_BODY_BYTES = 64 * 1024;
const READ_ONLY = { readOnlyHint: true, openWorldHint: false };

async function answer(userId: string, tool: Tool, input: unknown) {
  try {
    return {
      content: [
        { type: "text" as const, text: await runTool(await getUser(userId), tool, input, config().url) },
      ],
    };
  } catch (err) {
    if (!isAppError(err)) log.error({ err, tool: tool.name }, "a tool failed");
    const text = isAppError(err)
      ? err.message
      : "Something unexpected went wrong. Keepsake's log says where.";
    return { content: [{ type: "text" as const, text }], isError: true };
  }
}

const handler = createMcpHandler(
  ({ authInfo }) => {
    const server = new McpServer({ name: "keepsake", version: VERSION }, { instructions: STRANGERS_WORDS });
    for (const tool of TOOLS) {
      const description =
        tool.untrusted.length > 0 ? `${tool.description} ${STRANGERS_WORDS}` : tool.description;
      server.registerTool(
        tool.name,
        { description, inputSchema: tool.input, annotations: READ_ONLY },
        (input) => answer(authInfo?.clientId ?? "", tool, input),
      );
    }
    return server;
  },
  { maxRequestBodySize: MAX_BODY_BYTES },
);

/** Streamable HTTP with no session. The caller has checked the token. */
export const serveMcp = (userId: string, request: Request): Promise<Response> =>
  handler.fetch(request, { authInfo: { clientId: userId, token: "", scopes: [] } });
