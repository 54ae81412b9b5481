import { onTestFinished } from "vitest";
import { functions } from "@/inngest/functions";
import { createInngestHandler } from "@/inngest/runtime/hosted";
import { startRunner } from "@/inngest/runtime/runner";
import { config } from "@/lib/platform/config";
import { db } from "@/lib/platform/db";
import { daysAgo, receipt } from "@/tests/fixtures/mail/letters";
import { LAMP_ANSWER } from "@/tests/fixtures/purchases/answer";
import { startInngest } from "@/tests/stand-ins/inngest";
import { type TestUser, withSettings } from "@/tests/support";

/** Moves the functions to a stand-in Inngest. Afterwards nothing dispatches, so such tests come last in a file. */
export async function withInngest() {
  const inngest = await startInngest();
  withSettings(inngest.env);
  const app = createInngestHandler(config().inngest, functions);
  inngest.app = app;
  const stop = await startRunner(functions);
  onTestFinished(() => stop().then(inngest.stop));
  return { inngest, app };
}

/** Orders `from` and up, each a day older than the one before. */
export const receipts = (count: number, from = 1000) =>
  Array.from({ length: count }, (_, index) => receipt(from + index, { date: daysAgo(index + 1) }));

/** The order whose receipt the model was asked to read. */
export const orderOf = ({ fields, prompt }): number | undefined =>
  fields.includes("emailContext") ? Number(prompt.match(/order #(\d+)/)[1]) : undefined;

export function answerWell(request) {
  const order = orderOf(request);
  if (order)
    return { json: { ...LAMP_ANSWER, orderId: String(order), date: null, total: "12.50", items: [] } };
  const word = ({ number }) => ({ number, description: "A tea towel", category: "home" });
  return { json: { memories: JSON.parse(request.prompt).map(word) } };
}

export async function statusesOf({ id: userId }: TestUser) {
  const groups = await db().document.groupBy({ by: ["status"], where: { userId }, _count: true });
  return Object.fromEntries(groups.map(({ status, _count }) => [status, _count]));
}
