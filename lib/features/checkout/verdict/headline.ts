import type { Purchase } from "../evidence/facts";
import type { Finding, LimitFact } from "../evidence/finding";
import { clip, money } from "../evidence/wording";

const LABEL_LENGTH = 40;

function aboutLimit({ status: { limit, left }, cost, isEstimate, signal }: LimitFact & Finding): string {
  const name = `your ${clip(limit.label, LABEL_LENGTH)} limit`;
  if (signal === "withinLimit") return `This fits ${name}.`;
  if (cost.minor <= left.minor && cost.currency === left.currency)
    return `This takes most of what is left of ${name}.`;
  if (isEstimate || cost.currency !== left.currency) return `This would take you over ${name}.`;
  return `This would put you ${money({ ...cost, minor: cost.minor - left.minor })} over ${name}.`;
}

function aboutFinding(finding: Finding): string | null {
  switch (finding.type) {
    case "limit":
      return aboutLimit(finding);
    case "rule":
      return finding.signal === "needsWait"
        ? "You asked to wait before a purchase like this."
        : "This goes against a rule of yours.";
    case "againstGoal":
      return "This goes against a goal of yours.";
    case "owned":
    case "ownedInNotes":
      return "You already own something of this kind.";
    case "sorted":
      return finding.pile === "cut" ? "You sorted purchases like this into Cut." : null;
    case "trigger":
      return "This matches a trigger that you wrote down.";
    case "gambling":
      return "This is gambling, and you have set nothing aside for it.";
    case "cash":
      return `This is ${finding.signal === "overBalance" ? "more than" : "a large share of"} the money you have at hand.`;
    case "income":
      return "This is a large share of a month's income.";
    case "unbudgeted":
      return "This is a large purchase, and no limit plans for it.";
    case "allowance":
      return "A rule of yours allows this.";
    case "forGoal":
      return "This serves a goal of yours.";
    case "essential":
    case "supply":
    case "upkeep":
      return "This is an everyday need.";
    default:
      return null;
  }
}

/** The verdict in one sentence. The facts follow it, so it quotes nothing. */
export function headlineOf(deciding: Finding | undefined, isPause: boolean, { lines }: Purchase): string {
  if (lines.every(({ isPassed }) => isPassed)) return "You have already let this through.";
  const usual = isPause ? "This may be worth a second look." : "Nothing calls for a pause.";
  return (deciding && aboutFinding(deciding)) ?? usual;
}
