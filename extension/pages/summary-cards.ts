import { formatMoney, toMinor } from "@/lib/base/money";
import type { DecisionView, LineView, Summary } from "@/lib/features/checkout/contract";
import { sendOutcome } from "../api";
import type { Connection } from "../pairing-code";
import { button, el } from "../ui/elements";

const money = (amount: string, currency: string) =>
  formatMoney({ minor: Math.abs(toMinor(amount, currency)), currency }, { trim: true });

function limitRow({ name, period, currency, limit, spent, left }: Summary["limits"][number]): HTMLElement {
  const isOver = left.startsWith("-");
  return el(
    "li",
    { class: isOver ? "limit over" : "limit" },
    el(
      "div",
      { class: "row" },
      el(
        "span",
        { class: "grow" },
        name,
        period !== "month" && el("span", { class: "note" }, ` · per ${period}`),
      ),
      el("span", { class: "amount" }, `${money(left, currency)} ${isOver ? "over" : "left"}`),
    ),
    el("progress", { max: limit, value: spent, "aria-label": `${name}, spent of ${money(limit, currency)}` }),
  );
}

export function limitsCard({ limits, notSpent }: Summary, { url }: Connection): HTMLElement {
  const notes = el("a", { href: `${url}/notes`, target: "_blank" }, "your notes");
  const kept = notSpent.map(({ amount, currency }) => money(amount, currency)).join(" and ");
  return el(
    "section",
    { class: "card" },
    el("h2", {}, "Left this month"),
    limits.length > 0
      ? el("ul", {}, ...limits.map(limitRow))
      : el("p", { class: "note" }, "Write a limit in ", notes, " to see what is left of it here."),
    kept !== "" && el("p", { class: "note" }, `${kept} not spent after a pause.`),
  );
}

function parkedRow(decision: DecisionView, item: LineView, onSettled: () => unknown): HTMLElement {
  const settle = (outcome: "bought" | "skipped") => () =>
    sendOutcome({ decisionId: decision.id, outcome, lines: [item.position] }).then(onSettled);
  const until = new Date(item.parkedUntil ?? 0).toLocaleString("en", { weekday: "long", hour: "numeric" });
  const text = item.quantity > 1 ? `${item.quantity} × ${item.name}` : item.name;
  const url = item.url ?? decision.url;
  const name = url?.startsWith("http") ? el("a", { href: url, target: "_blank" }, text) : text;
  return el(
    "li",
    {},
    el(
      "div",
      { class: "row" },
      el("span", { class: "grow clamp" }, name),
      el("span", { class: "amount" }, money(item.amount, decision.currency)),
    ),
    el("p", { class: "note" }, `${decision.website} · ${item.due ? "Still want it?" : `until ${until}`}`),
    item.due &&
      el(
        "div",
        { class: "row wrap" },
        button("Let it go", {}, settle("skipped")),
        button("I bought it", { class: "ghost" }, settle("bought")),
      ),
  );
}

export function parkedCard({ parked }: Summary, onSettled: () => unknown): HTMLElement {
  return el(
    "section",
    { class: "card" },
    el("h2", {}, "Parked"),
    parked.length > 0
      ? el(
          "ul",
          {},
          ...parked.flatMap((decision) => decision.lines.map((line) => parkedRow(decision, line, onSettled))),
        )
      : el("p", { class: "note" }, "Nothing is parked."),
  );
}
