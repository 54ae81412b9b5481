import { type Routes, sending } from "./attempt";

export const findIds = async () => ({});

/** Each tool is tried as owner and as stranger in tests/integration/tools/mcp.test.ts. */
export const reads: Routes = {
  "POST /api/mcp": {
    access: "tools",
    status: 200,
    shows: "Fernhill",
    headers: { accept: "application/json, text/event-stream", "content-type": "application/json" },
    body: () => ({
      jsonrpc: "2.0",
      id: 1,
      method: "tools/call",
      params: { name: "search_purchases", arguments: {} },
    }),
  },
  "POST /api/ask": sending(409, { question: "What did I buy?" }),
};

export const writes: Routes = {};
export const removals: Routes = {};
