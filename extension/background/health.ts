import { countOf } from "@/lib/base/counts";
import { fetchSummary, PROBLEM_TEXT, sendOutcome } from "../api";
import type { Report } from "../passes/let-through";
import { stored } from "../storage";

export const RECHECK_ALARM = "recheck";
export const ALERTS_ALARM = "alerts";
const RECHECK_MINUTES = 0.5;
const ALERTS_MINUTES = 30;
const BADGE_COLOURS = { trouble: "#b02f25", alerts: "#9a5b00" };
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

/** The icon shows the number of open alerts, or that something is wrong, and keeps checking while it is. */
export async function showHealth(): Promise<void> {
  const [connection, problem] = await Promise.all([stored.connection.get(), stored.problem.get()]);
  const alerts = await stored.alerts.get();
  const usualTitle = alerts > 0 ? `Keepsake: ${countOf(alerts, "open alert")}` : "Keepsake";
  const trouble = connection ? problem && PROBLEM_TEXT[problem] : "Keepsake is not paired yet.";
  await Promise.all([
    chrome.action.setBadgeBackgroundColor({ color: BADGE_COLOURS[trouble ? "trouble" : "alerts"] }),
    chrome.action.setBadgeText({ text: trouble ? "!" : String(alerts || "") }),
    chrome.action.setTitle({ title: trouble ?? usualTitle }),
    chrome.alarms.create(ALERTS_ALARM, { periodInMinutes: ALERTS_MINUTES }),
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
