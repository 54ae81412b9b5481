import { addDays, dayIn, toDbDate } from "@/lib/base/dates";
import { refreshAlerts } from "@/lib/features/alerts";
import { db } from "@/lib/platform/db";
import { type BenchUser, request } from "./client";
import { percentile, sampleInTurn, timed } from "./timing";

const ROUNDS = 20;
const EDITED = 1000;
const MCP_HEADERS = { accept: "application/json, text/event-stream", "content-type": "application/json" };

const to = dayIn("UTC");
const from = addDays(to, -364);
const median = (samples: number[]) => percentile(samples, 0.5);

/** A year by category: by its route, by a bare grouped sum behind an empty route, and by the assistants' tool. */
export async function measureReport(user: BenchUser) {
  const toolCall = { name: "sum_spending", arguments: { from, to, by: "category" } };
  const samples = await sampleInTurn(
    {
      emptyRoute: () => request("/api"),
      bare: () =>
        timed(
          () => db().$queryRaw`
          SELECT category, sum("amountMinor") FROM "Memory"
          WHERE "userId" = ${user.id} AND date BETWEEN ${toDbDate(from)} AND ${toDbDate(to)} GROUP BY category`,
        ),
      route: () => user.call("GET", `/api/spending?by=category&from=${from}&to=${to}`),
      async tool() {
        const reply = await user.call(
          "POST",
          "/api/mcp",
          JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: toolCall }),
          MCP_HEADERS,
        );
        if (!reply.text.includes("groups")) throw new Error(`The tool answered ${reply.text}`);
        return reply;
      },
    },
    ROUNDS,
  );
  return {
    ms: median(samples.route),
    floorMs: median(samples.bare) + median(samples.emptyRoute),
    toolMs: median(samples.tool),
  };
}

export async function measureBulkEdit(user: BenchUser): Promise<number> {
  const newest = await db().memory.findMany({
    where: { userId: user.id },
    orderBy: { date: "desc" },
    take: EDITED,
  });
  const body = { edits: [{ ids: newest.map(({ id }) => id), changes: { category: "gifts" } }] };
  const { ms } = await user.call("PATCH", "/api/memories", JSON.stringify(body));
  await user.settle();
  const edited = await db().memory.count({ where: { userId: user.id, category: "gifts" } });
  if (edited < EDITED) throw new Error(`${edited} of ${EDITED} memories were edited`);
  return ms;
}

/** Call it straight after a change, so that nothing is cached. */
export const measureAlerts = async (user: BenchUser): Promise<number> =>
  (await timed(() => refreshAlerts(user.id))).ms;
