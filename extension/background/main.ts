// The service worker. Chrome wakes it for an event only if the listener is added at once, at the top level.
import { checkForModel, countAlerts } from "../api";
import { messageSchema } from "../messages";
import { stored } from "../storage";
import { answer } from "./answer";
import { ALERTS_ALARM, RECHECK_ALARM, recheck, showHealth } from "./health";
import { refreshTabs, syncContentScript } from "./site-access";

chrome.runtime.onMessage.addListener((raw: unknown, sender, reply) => {
  const { data: message } = messageSchema.safeParse(raw);
  // Null lets a held click go through, so it is also the answer to whatever goes wrong.
  if (!message || !sender.url) return reply(null);
  answer(message, sender.url).then(reply, (error: unknown) => {
    console.error(error);
    reply(null);
  });
  return true;
});

const start = () => Promise.all([syncContentScript(), showHealth(), checkForModel(), countAlerts()]);

chrome.runtime.onStartup.addListener(start);
chrome.runtime.onInstalled.addListener(async () => {
  await start();
  if (!(await stored.connection.get())) await chrome.runtime.openOptionsPage();
});

chrome.permissions.onAdded.addListener(syncContentScript);
chrome.permissions.onRemoved.addListener(syncContentScript);
chrome.alarms.onAlarm.addListener(({ name }) => name === RECHECK_ALARM && recheck());
chrome.alarms.onAlarm.addListener(({ name }) => name === ALERTS_ALARM && countAlerts());

stored.connection.onChange(start);
stored.problem.onChange(showHealth);
stored.alerts.onChange(showHealth);
stored.sitesOff.onChange(refreshTabs);
stored.shops.onChange(refreshTabs);
stored.hasModel.onChange(refreshTabs);
