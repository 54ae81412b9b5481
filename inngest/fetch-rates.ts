import { ratesWanted, refreshRates } from "@/lib/features/spending";
import { defineFunction } from "./runtime/define";

export const fetchRates = defineFunction({
  id: "fetch-rates",
  event: ratesWanted,
  activity: "Fetching exchange rates",
  async run({ step }) {
    await step.run("fetch", refreshRates);
  },
});
