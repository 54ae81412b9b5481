import { once } from "node:events";
import { type CallToolResult, type ListToolsResult, Server } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";
import { messageOf } from "@/lib/base/errors";
import { commandLineToken } from "@/lib/platform/auth/command-line-token";
import { config } from "@/lib/platform/config";
import { VERSION } from "@/lib/platform/config/version";
import { findLockHolder } from "@/server/data-folder-lock";

const NOT_RUNNING = "Keepsake is not running. Start it, and ask again.";

const refusalSchema = z.object({ message: z.string() });
const replySchema = z.union([z.object({ error: refusalSchema }), z.object({ result: z.looseObject({}) })]);

/** Looked for at each call, since Keepsake may start or move while an assistant keeps this process. */
async function findServer(): Promise<{ url: string; token: string }> {
  const { url, dataDir, mcpToken } = config();
  if (mcpToken) return { url, token: mcpToken };
  const running = await findLockHolder(dataDir);
  if (!running) throw new Error(NOT_RUNNING);
  return { url: running, token: commandLineToken() };
}

/** The result is passed on as it came: the server has checked it. */
async function forward<Result>({ method, params }: { method: string; params?: object }): Promise<Result> {
  const { url, token } = await findServer();
  const response = await fetch(`${url}/api/mcp`, {
    method: "POST",
    headers: {
      authorization: `Bearer ${token}`,
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
    },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method, params: { ...params, _meta: undefined } }),
  }).catch((cause: unknown) => {
    throw new Error(NOT_RUNNING, { cause });
  });
  const text = await response.text();
  // A proxy in front of the server refuses with a page.
  const isJson = /json|event-stream/.test(response.headers.get("content-type") ?? "");
  const body: unknown = isJson ? JSON.parse(/^data: (.+)$/m.exec(text)?.[1] ?? text) : null;
  if (!response.ok || !isJson)
    throw new Error(refusalSchema.safeParse(body).data?.message ?? `${url} answered ${response.status}.`);
  const reply = replySchema.parse(body);
  if ("error" in reply) throw new Error(reply.error.message);
  return reply.result as Result;
}

/** It never opens the database, which only the running server may. */
export async function serveTools(): Promise<void> {
  serveStdio(() => {
    const server = new Server({ name: "keepsake", version: VERSION }, { capabilities: { tools: {} } });
    server.setRequestHandler("tools/list", (request) => forward<ListToolsResult>(request));
    server.setRequestHandler("tools/call", (request) =>
      forward<CallToolResult>(request).catch((error: unknown) => ({
        content: [{ type: "text" as const, text: messageOf(error) }],
        isError: true,
      })),
    );
    return server;
  });
  await once(process, "beforeExit");
}
