import {
  advanceScan,
  closeScan,
  describeScan,
  followPlan,
  maxTurns,
  runOwnQuery,
  scanRequested,
  takeTurn,
} from "@/lib/features/loyalty";
import { BUILT_IN } from "@/lib/platform/ai/engine";
import { defineFunction } from "./runtime/define";

/** Each step returns only whether to go on. The conversation and the mail stay in our own rows. */
export const scanHotels = defineFunction({
  id: "scan-hotels",
  event: scanRequested,
  activity: "Looking for hotel cards",
  concurrency: 4,
  async run({ data: scan, step }) {
    const { brands, engine } = await step.run("describe", () => describeScan(scan));
    let goesOn = await step.run("own-query", () => advanceScan(scan, runOwnQuery));
    if (engine === BUILT_IN) {
      for (const brand of brands) {
        goesOn &&= await step.run(`plan-${brand}`, () => advanceScan(scan, (run) => followPlan(run, brand)));
      }
    } else {
      for (let turn = 0; goesOn && turn < maxTurns(brands.length); turn++) {
        goesOn = await step.run(`turn-${turn}`, () => advanceScan(scan, (run) => takeTurn(run, turn)));
      }
    }
    await step.run("finish", () => closeScan(scan, "done"));
  },
  onFailure: ({ data: scan, reason }) => closeScan(scan, "failed", reason),
});
