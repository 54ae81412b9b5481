import { X } from "lucide-react";
import { useRef, useState } from "react";
import { CategorySelect } from "@/components/categories/category-select";
import { useAction } from "@/components/hooks/use-action";
import { useShortcut } from "@/components/hooks/use-shortcut";
import { Button } from "@/components/ui/button";
import type { CategoryKey } from "@/lib/catalog/user-categories";
import { type MemoryChanges, MOST_EDITED_AT_ONCE } from "@/lib/features/memories/contract";
import { PileButtons } from "./pile-buttons";
import { TagInput } from "./tag-input";
import type { Selection } from "./use-selection";

interface SelectionBarProps {
  selection: Selection;
  tags: string[];
  /** The tag that the list is filtered by, which can be taken off. */
  filteredTag: string | null;
  onChange: (changes: MemoryChanges) => void;
}

export function SelectionBar({ selection, tags, filteredTag, onChange }: SelectionBarProps) {
  const count = selection.ids?.length ?? 0;
  const selectAll = useAction(selection.selectAll);
  const [category, tag] = [useRef<HTMLSelectElement>(null), useRef<HTMLInputElement>(null)];
  useShortcut("a", () => selectAll.run(), { label: "Select all that the filters show" });
  useShortcut("c", () => category.current?.focus(), { label: "Set the category of the selected" });
  useShortcut("t", () => tag.current?.focus(), { label: "Tag the selected" });
  useShortcut("escape", selection.stop);
  // Typing in a select passes through other categories on the way, so a choice waits to be applied.
  const [chosen, setChosen] = useState<CategoryKey | null>(null);

  function apply() {
    if (chosen) onChange({ category: chosen });
    setChosen(null);
  }

  return (
    <section
      aria-label="Selected memories"
      className="sticky bottom-18 z-20 flex flex-wrap items-center gap-2 rounded-2xl border bg-raised p-2.5 pl-4 shadow-float md:bottom-4"
    >
      <p role="status" className="font-medium">
        {count} selected{count === MOST_EDITED_AT_ONCE && ", the most at once"}
      </p>
      <Button
        size="sm"
        variant="ghost"
        className="mr-auto"
        pending={selectAll.pending}
        onClick={() => selectAll.run()}
      >
        Select all
      </Button>
      <Button size="icon" variant="ghost" aria-label="Stop selecting" onClick={selection.stop}>
        <X />
      </Button>
      <fieldset disabled={count === 0} className="flex w-full min-w-0 flex-wrap items-center gap-2">
        <CategorySelect
          ref={category}
          aria-label="Category for the selected"
          none="Set category"
          value={chosen}
          onChange={setChosen}
          onKeyDown={({ key }) => key === "Enter" && apply()}
          className="flex-1 basis-32"
        />
        {chosen && (
          <Button variant="primary" onClick={apply}>
            Apply
          </Button>
        )}
        <TagInput
          ref={tag}
          aria-label="Tag for the selected"
          tags={tags}
          onAdd={(name) => onChange({ tags: [{ name, isOn: true }] })}
          className="flex-1 basis-28"
        />
        {filteredTag && (
          <Button onClick={() => onChange({ tags: [{ name: filteredTag, isOn: false }] })}>
            Remove #{filteredTag}
          </Button>
        )}
        <PileButtons name="the selected" pile={null} onSort={(pile) => onChange({ pile })} />
      </fieldset>
    </section>
  );
}
