import { fetchSummary, PROBLEM_TEXT, sendOutcome } from "../api";
import type { Report } from "../passes/let-through";
import { stored } from "../storage";

export const RECHECK_ALARM = "recheck";
const RECHECK_MINUTES = 0.5;
const BADGE_COLOUR = "#b02f25";
const MAX_UNSENT_OUTCOMES = 200;

function sendUnsentOutcomes(): Promise<unknown> {
  return navigator.locks.request("sending outcomes", async () => {
    // In order, since one line may be passed and then bought.
    for (const report of await stored.unsentOutcomes.get()) {
      if (!(await sendOutcome(report))) return;
      await stored.unsentOutcomes.update((unsent) => unsent.slice(1));
    }
  });
}

/** Stored first, so that a choice made while Keepsake is down still reaches it. */
export async function recordOutcomes(reports: Report[]): Promise<null> {
  await stored.unsentOutcomes.update((unsent) => [...unsent, ...reports].slice(-MAX_UNSENT_OUTCOMES));
  await sendUnsentOutcomes();
  return null;
}

/** Keeps a badge on the icon, and keeps checking, for as long as something is wrong. */
export async function showHealth(): Promise<void> {
  const [connection, problem] = await Promise.all([stored.connection.get(), stored.problem.get()]);
  const trouble = connection ? problem && PROBLEM_TEXT[problem] : "Keepsake is not paired yet.";
  await Promise.all([
    chrome.action.setBadgeBackgroundColor({ color: BADGE_COLOUR }),
    chrome.action.setBadgeText({ text: trouble ? "!" : "" }),
    chrome.action.setTitle({ title: trouble ?? "Keepsake" }),
    connection && problem
      ? chrome.alarms.create(RECHECK_ALARM, { periodInMinutes: RECHECK_MINUTES })
      : chrome.alarms.clear(RECHECK_ALARM),
  ]);
  if (!trouble) await sendUnsentOutcomes();
}

/** An unsent outcome is tried in place of the summary, or a server that refuses it would flip the badge for ever. */
export async function recheck(): Promise<void> {
  const unsent = await stored.unsentOutcomes.get();
  await (unsent.length > 0 ? sendUnsentOutcomes() : fetchSummary());
}
