// Runs as a process of its own, as a real caller does. In the server's process, reading a reply would wait for the
// server's other work, and that wait would be counted as the server's.
import { z } from "zod";

const callSchema = z.object({
  id: z.number(),
  url: z.string(),
  method: z.string().optional(),
  headers: z.record(z.string(), z.string()).optional(),
  body: z.union([z.string(), z.instanceof(Uint8Array)]).optional(),
});

export type Call = z.infer<typeof callSchema>;

export interface Reply {
  id: number;
  status: number;
  text: string;
  ms: number;
}

process.on("message", async (message) => {
  const { id, url, ...init } = callSchema.parse(message);
  const started = performance.now();
  const response = await fetch(url, { redirect: "error", ...init });
  const text = await response.text();
  process.send?.({ id, status: response.status, text, ms: performance.now() - started } satisfies Reply);
});
process.on("disconnect", () => process.exit());
