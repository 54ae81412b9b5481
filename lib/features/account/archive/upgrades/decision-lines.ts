import type { RawRow } from "./step";

/** The titles that the extension gave an order with no lines, or with too many to name. */
const NAMES_NO_PRODUCT = /^An order(?: from \S+)?$| and \d+ more$/;

/** Does to an archive what the migration "decision_lines" does: each decision gets one line. */
export function withDecisionLine(raw: RawRow): RawRow[] {
  if (raw.table !== "Decision") return [raw];
  const { productKey, category, outcome, decidedAt, purchaseId, ...decision } = raw.row;
  const isBought = outcome === "bought";
  const line = {
    decisionId: decision.id,
    position: 0,
    name: decision.product,
    isNamed: !NAMES_NO_PRODUCT.test(String(decision.product)),
    category,
    url: decision.url,
    amountMinor: decision.amountMinor,
    thingKey: productKey,
    outcome,
    decidedAt,
    decidedOn: outcome ? decision.date : null,
    purchaseId: isBought ? purchaseId : null,
    dismissedIds: purchaseId && !isBought ? [purchaseId] : [],
  };
  return [
    { table: "Decision", row: { ...decision, isFromSample: String(productKey).startsWith("sample-") } },
    { table: "DecisionLine", row: line },
  ];
}
