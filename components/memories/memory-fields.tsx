import { type FormEvent, useState } from "react";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Select } from "@/components/ui/select";
import { Switch } from "@/components/ui/switch";
import { type Category, categorySchema } from "@/lib/catalog/categories";
import type { MemoryChanges, MemoryDetail } from "@/lib/features/memories/contract";
import { CategoryOptions } from "./category-options";
import { changeMemory } from "./requests";

function useChange(id: string) {
  return useAction((changes: MemoryChanges, _message: string) => changeMemory(id, changes), {
    success: (_result, _changes, message) => message,
    undo: ({ undo }) => changeMemory(id, undo),
  });
}

function DescriptionField({ memory }: { memory: MemoryDetail }) {
  const [text, setText] = useState(memory.description);
  const change = useChange(memory.id);

  function save(event: FormEvent) {
    event.preventDefault();
    change.run({ description: text.trim() || null }, "Description saved");
  }

  return (
    <form onSubmit={save}>
      <Field
        label="Description"
        hint={`Yours is never overwritten. Leave it empty for the ${memory.engine} wording.`}
      >
        <div className="flex gap-2">
          <Input value={text} maxLength={200} onChange={(event) => setText(event.target.value)} />
          <Button type="submit" pending={change.pending} disabled={text === memory.description}>
            Save
          </Button>
        </div>
      </Field>
    </form>
  );
}

function CategoryField({ memory }: { memory: MemoryDetail }) {
  const [shown, setShown] = useState(memory.category);
  const [isForMerchant, setForMerchant] = useState(true);
  const change = useChange(memory.id);

  async function choose(category: Category) {
    setShown(category);
    const isSaved = isForMerchant
      ? await change.run({ merchantCategory: category }, `Category saved for all of ${memory.merchant}`)
      : await change.run({ category }, "Category saved");
    if (!isSaved) setShown(memory.category);
  }

  return (
    <div className="space-y-3">
      <Field label="Category">
        <Select value={shown} onChange={(event) => choose(categorySchema.parse(event.target.value))}>
          <CategoryOptions />
        </Select>
      </Field>
      <Switch
        label={`Apply a change to all of ${memory.merchant}`}
        checked={isForMerchant}
        onCheckedChange={setForMerchant}
      />
    </div>
  );
}

/** Each field starts afresh when its stored value changes, as after an undo. */
export function MemoryFields({ memory }: { memory: MemoryDetail }) {
  return (
    <div className="space-y-5 border-t pt-5">
      <CategoryField key={memory.category} memory={memory} />
      <DescriptionField key={`text ${memory.description}`} memory={memory} />
    </div>
  );
}
