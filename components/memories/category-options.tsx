import { CATEGORIES, CATEGORY_LABELS } from "@/lib/catalog/categories";

const ALPHABETICAL = CATEGORIES.toSorted((a, b) =>
  CATEGORY_LABELS[a].localeCompare(CATEGORY_LABELS[b], "en"),
);

export function CategoryOptions() {
  return ALPHABETICAL.map((category) => (
    <option key={category} value={category}>
      {CATEGORY_LABELS[category]}
    </option>
  ));
}
