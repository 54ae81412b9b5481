import { gmailConnectedForScan } from "@/lib/mail/events";
import { scanAfresh } from "@/lib/memberships/scan/scans";
import { defineFunction } from "./runtime/define";

/** The second half of "Login and Run". */
export const scanAfterConsent = defineFunction({
  id: "scan-after-consent",
  event: gmailConnectedForScan,
  activity: "Starting a scan for hotel cards",
  async run({ data, step }) {
    await step.run("start", () => scanAfresh(data.userId));
  },
});
