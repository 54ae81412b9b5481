import { refreshAlerts } from "@/lib/features/alerts";
import {
  advanceScan,
  closeScan,
  describeScan,
  followPlan,
  maxTurns,
  passOverSilentBrands,
  runOwnQuery,
  scanRequested,
  takeTurn,
} from "@/lib/features/loyalty";
import { BUILT_IN } from "@/lib/platform/ai/engine";
import { defineFunction } from "./runtime/define";

/** Each step returns only whether to go on. The conversation and the mail stay in our own rows. */
export const scanMail = defineFunction({
  // Runs that are under way at an upgrade are found by this id.
  id: "scan-hotels",
  event: scanRequested,
  activity: "Looking for loyalty cards",
  concurrency: 4,
  async run({ data: scan, step }) {
    const { brands, engine } = await step.run("describe", () => describeScan(scan));
    let goesOn = await step.run("own-query", () => advanceScan(scan, runOwnQuery));
    if (goesOn && engine !== BUILT_IN) {
      let hasTurn = await step.run("probe", () => advanceScan(scan, passOverSilentBrands));
      for (let turn = 0; hasTurn && turn < maxTurns(brands.length); turn++) {
        hasTurn = await step.run(`turn-${turn}`, () => advanceScan(scan, (run) => takeTurn(run, turn)));
      }
    }
    // After a model, the plan spends the queries that it left.
    for (const brand of brands) {
      goesOn &&= await step.run(`plan-${brand}`, () => advanceScan(scan, (run) => followPlan(run, brand)));
    }
    await step.run("finish", async () => {
      await closeScan(scan, "done");
      await refreshAlerts(scan.userId);
    });
  },
  onFailure: ({ data: scan, reason }) => closeScan(scan, "failed", reason),
});
