import { type GmailStandIn, startGmail } from "../../tests/stand-ins/gmail";
import { type GoogleStandIn, startGoogle } from "../../tests/stand-ins/google";
import { test } from "./index";

/** Adds stand-ins for Google's sign-in and for Gmail. Their `env` goes into `settings`. */
export const withGoogle = test.extend<{ google: GoogleStandIn; gmail: GmailStandIn }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async google({}, use) {
    const google = await startGoogle();
    await use(google);
    await google.stop();
  },
  async gmail({ google }, use) {
    const gmail = await startGmail(google);
    await use(gmail);
    await gmail.stop();
  },
});
