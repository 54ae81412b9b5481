import { fetchSummary, PROBLEM_TEXT, tryConnection } from "../api";
import { type Connection, fromPairingCode } from "../pairing-code";
import { ALL_SITES, COMMON_SITES } from "../sites";
import { stored } from "../storage";
import { button, type Child, el, orb } from "../ui/elements";
import { trialButtons } from "./trial";

const RECHECK_MS = 10_000;

function step(title: string, done: string | false | null, ...content: Child[]): HTMLElement {
  const heading = el("h2", { class: "grow", tabindex: "-1" }, title);
  const badge = done ? el("span", { class: "badge" }, done) : null;
  return el("li", { class: "card" }, el("div", { class: "row" }, heading, badge), ...content);
}

/** Gives what went wrong, or null once paired. */
async function pair(code: string): Promise<string | null> {
  const connection = fromPairingCode(code);
  if (!connection) return "That is not a pairing code. Copy the whole of it from Settings → Extension.";
  const problem = await tryConnection(connection);
  if (problem) return `${PROBLEM_TEXT[problem]} (${connection.url})`;
  await Promise.all([stored.connection.set(connection), stored.problem.set(null)]);
  return null;
}

function pairingForm(): HTMLElement {
  const field = el("input", {
    type: "text",
    "aria-label": "Pairing code",
    placeholder: "keepsake_…",
    autocomplete: "off",
  });
  const submit = el("button", { class: "primary" }, "Pair");
  const alert = el("p", { class: "trouble", role: "alert" });
  const form = el("form", { class: "row" }, field, submit);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    submit.disabled = true;
    alert.textContent = await pair(field.value);
    submit.disabled = false;
    if (!alert.textContent) await render({ focusStep: 1 });
  });
  return el("div", { class: "stack" }, form, alert);
}

async function unpair(): Promise<void> {
  await Promise.all([stored.connection.set(null), stored.unsentOutcomes.set([])]);
  await render({ focusStep: 0 });
}

function pairingStep(connection: Connection | null, isRevoked: boolean): HTMLElement {
  if (!connection) {
    const help = el(
      "p",
      {},
      "In Keepsake, open Settings → Extension, make a pairing code and paste it here.",
    );
    return step(
      "Pair this browser",
      null,
      isRevoked && el("p", { class: "trouble" }, "This browser was unpaired in Keepsake."),
      help,
      pairingForm(),
    );
  }
  const where = el(
    "p",
    { class: "grow" },
    "It asks the Keepsake at ",
    el("span", { class: "strong" }, new URL(connection.url).host),
    ".",
  );
  return step(
    "Pair this browser",
    "Paired",
    el("div", { class: "row" }, where, button("Unpair", { class: "ghost" }, unpair)),
  );
}

async function accessStep(): Promise<HTMLElement> {
  const has = (origins: string[]) => chrome.permissions.contains({ origins });
  const [hasAll, hasCommon] = await Promise.all([has(ALL_SITES), has(COMMON_SITES)]);
  const allow = (origins: string[]) => async () =>
    (await chrome.permissions.request({ origins })) && render({ focusStep: 2 });
  return step(
    "Choose where it works",
    hasAll ? "All sites" : hasCommon && "Common shops",
    el(
      "p",
      {},
      "Nothing about a page is sent until you press a buy button or, if Keepsake has a model, rest on one. The toolbar icon turns any one site on or off.",
    ),
    !hasAll &&
      el(
        "div",
        { class: "row wrap" },
        !hasCommon && button("Common shops and travel sites", { class: "primary" }, allow(COMMON_SITES)),
        button("All sites", {}, allow(ALL_SITES)),
      ),
  );
}

/** A connection whose code was refused is none. */
async function readPairing() {
  const [paired, problem] = await Promise.all([stored.connection.get(), stored.problem.get()]);
  return { connection: problem === "refused" ? null : paired, problem };
}

let shownToken: string | undefined;

async function render({ focusStep }: { focusStep?: number } = {}): Promise<void> {
  const { connection, problem } = await readPairing();
  shownToken = connection?.token;
  const steps = el(
    "ol",
    {},
    pairingStep(connection, problem === "refused"),
    connection && (await accessStep()),
    connection &&
      step(
        "Try a pause",
        null,
        el("p", {}, "There are three kinds. These use a made-up purchase, and nothing is recorded."),
        trialButtons(),
      ),
  );
  const wordmark = el("p", { class: "row wordmark" }, orb(), "Keepsake");
  document.body.replaceChildren(
    el("main", { class: "setup" }, wordmark, el("h1", {}, "A pause at the buy button"), steps),
  );
  (focusStep === undefined ? steps.querySelector("input") : steps.querySelectorAll("h2")[focusStep])?.focus();
}

/** Only when the pairing has changed, since drawing the page again drops what is typed in it. */
async function follow(): Promise<void> {
  const { connection } = await readPairing();
  if (connection?.token !== shownToken) await render({ focusStep: connection ? 1 : undefined });
}

/** Nothing tells the extension of a revoked code, so it asks while this page is in view. */
async function recheck(): Promise<void> {
  if (shownToken !== undefined && !document.hidden) await fetchSummary();
}

stored.connection.onChange(follow);
stored.problem.onChange(follow);
document.addEventListener("visibilitychange", recheck);
addEventListener("focus", recheck);
setInterval(recheck, RECHECK_MS);
void render().then(recheck);
