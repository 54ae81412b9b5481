import { groupBy } from "@/lib/base/collections";

export interface Edge<L, R> {
  left: L;
  right: R;
  score: number;
  /** Too far-fetched to break up a better pair for. */
  isLastResort?: boolean;
}

/** The edges that, taken together, give `start` a partner and leave nobody else without one. */
function roomFor<L, R, E extends Edge<L, R>>(start: L, edgesOf: Map<L, E[]>, taken: Map<R, E>): E[] {
  const displacedBy = new Map<L, E | null>([[start, null]]);
  for (const left of displacedBy.keys()) {
    for (const edge of edgesOf.get(left) ?? []) {
      const holder = taken.get(edge.right)?.left;
      if (holder !== undefined) {
        if (!displacedBy.has(holder)) displacedBy.set(holder, edge);
        continue;
      }
      const path: E[] = [];
      for (let step: E | null | undefined = edge; step; step = displacedBy.get(step.left)) path.push(step);
      return path;
    }
  }
  return [];
}

/**
 * Pairs each side at most once, best score first and ties in the order given, then shifts pairs to fit in
 * as many as can be. Without the shift, a daily coffee that posts a day late would pair with the wrong
 * day's charge, and leave the first receipt and the last charge to count twice.
 */
export function assign<L, R, E extends Edge<L, R>>(edges: (E & Edge<L, R>)[]): E[] {
  const ranked = edges.toSorted((a, b) => b.score - a.score);
  const taken = new Map<R, E>();
  const paired = new Set<L>();
  for (const edge of ranked) {
    if (paired.has(edge.left) || taken.has(edge.right)) continue;
    paired.add(edge.left);
    taken.set(edge.right, edge);
  }
  const edgesOf = groupBy(
    ranked.filter((edge) => !edge.isLastResort),
    (edge) => edge.left,
  );
  for (const left of edgesOf.keys()) {
    if (paired.has(left)) continue;
    for (const edge of roomFor<L, R, E>(left, edgesOf, taken)) taken.set(edge.right, edge);
  }
  return [...taken.values()];
}
