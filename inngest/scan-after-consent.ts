import { scanAfresh } from "@/lib/features/loyalty";
import { gmailConnectedForScan } from "@/lib/features/mail";
import { defineFunction } from "./runtime/define";

/** The second half of "Login and Run". */
export const scanAfterConsent = defineFunction({
  id: "scan-after-consent",
  event: gmailConnectedForScan,
  activity: "Starting a scan for loyalty cards",
  async run({ data, step }) {
    await step.run("start", () => scanAfresh(data.userId));
  },
});
