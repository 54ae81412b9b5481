import { checkForModel, fetchSummary, PROBLEM_TEXT } from "../api";
import { stored } from "../storage";
import { button, type Child, el, orb } from "../ui/elements";
import { siteSwitch } from "./site-switch";
import { limitsCard, parkedCard } from "./summary-cards";

const openSetup = () => chrome.runtime.openOptionsPage();

function show(status: string, isWell: boolean, ...sections: Child[]): void {
  const header = el(
    "header",
    { class: "row wordmark" },
    orb(),
    el("h1", { class: "grow wordmark" }, "Keepsake"),
    el("span", { class: isWell ? "badge" : "badge trouble", role: "status" }, status),
  );
  document.body.replaceChildren(el("main", { class: "popup" }, header, ...sections));
}

async function render(): Promise<void> {
  const connection = await stored.connection.get();
  if (!connection) {
    const invitation = el(
      "p",
      {},
      "Pair this browser with your Keepsake, and it will speak up before a purchase.",
    );
    return show(
      "Not paired",
      false,
      el("div", { class: "card" }, invitation, button("Pair", { class: "primary" }, openSetup)),
    );
  }

  const site = await siteSwitch(connection);
  const footer = el(
    "footer",
    { class: "row" },
    el("a", { href: `${connection.url}/checkout`, target: "_blank" }, "Open Keepsake"),
    el("a", { href: "setup.html", target: "_blank" }, "Set-up"),
  );
  if (!document.querySelector("main")) show("Connecting…", true, site, footer);

  const summary = await fetchSummary();
  if (summary)
    return show(
      "Connected",
      true,
      site,
      limitsCard(summary, connection),
      parkedCard(summary, render),
      footer,
    );

  const problem = (await stored.problem.get()) ?? "failing";
  const notice = el(
    "div",
    { class: "card" },
    el("p", { role: "alert" }, PROBLEM_TEXT[problem]),
    el("p", { class: "note" }, "Until then, purchases go through without a pause."),
    problem === "refused"
      ? button("Pair again", { class: "primary" }, openSetup)
      : button("Try again", {}, render),
  );
  show("Not connected", false, notice, site, footer);
}

void render();
void checkForModel();
