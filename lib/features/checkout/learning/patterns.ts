import { CATEGORY_LABELS, categorySchema } from "@/lib/catalog/categories";
import { formatHours, withinHours } from "@/lib/catalog/rules/hours";
import type { LineOutcome } from "../contract";

/** Fewer than this is chance. */
const ENOUGH = 3;
const MOSTLY = 0.6;
const MOST_PER_SOURCE = 3;
const LATE_NIGHT = { from: 22, to: 5 };

/** A later pattern with the same key takes this one's line in the note. */
export interface Pattern {
  key: string;
  text: string;
}

export interface Decided {
  outcome: LineOutcome | null;
  category: string | null;
  hour: number;
  /** The verdict let it through with no pause. */
  wasSilent?: boolean;
}

function labelOf(category: string | null): string | null {
  const known = categorySchema.safeParse(category).data;
  return known && known !== "other" ? CATEGORY_LABELS[known] : null;
}

function habitIn(decided: Decided[], key: string, what: string): Pattern[] {
  return (["skipped", "bought"] as const).flatMap((outcome) => {
    const count = decided.filter((decision) => decision.outcome === outcome).length;
    if (count < ENOUGH || count < decided.length * MOSTLY) return [];
    // Everyday orders are reported too, and placing those is no habit worth a line.
    if (outcome === "bought" && decided.filter(({ wasSilent }) => !wasSilent).length < ENOUGH) return [];
    const verb = outcome === "skipped" ? "Skipped" : "Went ahead with";
    return { key, text: `${verb} ${count} of the last ${decided.length} ${what}.` };
  });
}

/** Habits in what was really bought or skipped. A look with no outcome, or a parked one, says nothing yet. */
export function outcomePatterns(decisions: Decided[]): Pattern[] {
  const decided = decisions.filter(({ outcome }) => outcome === "bought" || outcome === "skipped");
  const late = decided.filter(({ hour }) => withinHours(LATE_NIGHT, hour));
  const byCategory = [...new Set(decided.map(({ category }) => category))].flatMap((category) => {
    const label = labelOf(category);
    const group = decided.filter((decision) => decision.category === category);
    return label ? habitIn(group, `outcomes-${category}`, `${label} purchases weighed at checkout`) : [];
  });
  const specific = [
    ...habitIn(late, "outcomes-late", `purchases weighed late at night (${formatHours(LATE_NIGHT)})`),
    ...byCategory.slice(0, MOST_PER_SOURCE),
  ];
  return specific.length > 0 ? specific : habitIn(decided, "outcomes", "purchases weighed at checkout");
}

export interface Sorted {
  category: string;
  merchant: string;
  pile: string | null;
  count: number;
}

function oftenCut(groups: Sorted[], nameOf: (group: Sorted) => string | null) {
  const tallies = new Map<string, { name: string; cut: number; all: number }>();
  for (const group of groups) {
    const name = nameOf(group);
    if (!name) continue;
    const { cut = 0, all = 0 } = tallies.get(name) ?? {};
    tallies.set(name, { name, cut: cut + (group.pile === "cut" ? group.count : 0), all: all + group.count });
  }
  return [...tallies.values()]
    .filter(({ cut, all }) => cut >= ENOUGH && cut >= all * MOSTLY)
    .sort((a, b) => b.cut - a.cut || a.name.localeCompare(b.name))
    .slice(0, MOST_PER_SOURCE);
}

/** The categories and shops whose sorted purchases mostly went to Cut. */
export function sortingPatterns(groups: Sorted[]): Pattern[] {
  return [
    ...oftenCut(groups, ({ category }) => labelOf(category)).map(({ name, cut, all }) => ({
      key: `cut-category-${name}`,
      text: `Sorted ${cut} of ${all} ${name} purchases into Cut.`,
    })),
    ...oftenCut(groups, ({ merchant }) => merchant).map(({ name, cut, all }) => ({
      key: `cut-merchant-${name}`,
      text: `Sorted ${cut} of ${all} purchases from ${name} into Cut.`,
    })),
  ];
}
