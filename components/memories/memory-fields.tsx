import { X } from "lucide-react";
import { deleteChoice, saveChoice } from "@/components/choices/requests";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { Disclosure } from "@/components/ui/disclosure";
import { Field } from "@/components/ui/field";
import { TextField } from "@/components/ui/text-field";
import type { MemoryDetail } from "@/lib/features/memories/contract";
import { TagInput } from "./tag-input";
import { useChange } from "./use-change";

export function NoteFields({ memory, tags }: { memory: MemoryDetail; tags: string[] }) {
  const { run, pending } = useChange(memory.id);
  const note = memory.note?.replaceAll("\n", " · ") ?? "";
  return (
    <div className="space-y-5">
      <Field label="Tags">
        <div className="flex flex-wrap items-center gap-2">
          {memory.tags.map((name) => (
            <Button
              key={name}
              size="sm"
              aria-label={`Remove the tag ${name}`}
              onClick={() => run({ tags: [{ name, isOn: false }] }, "Tag removed")}
            >
              #{name}
              <X />
            </Button>
          ))}
          <TagInput
            tags={tags}
            onAdd={(name) => run({ tags: [{ name, isOn: true }] }, "Tag added")}
            className="flex-1 basis-32"
          />
        </div>
      </Field>
      <TextField
        key={note}
        label="Note"
        stored={note}
        maxLength={2000}
        pending={pending}
        onSave={(text) => run({ note: text }, "Note saved")}
      />
    </div>
  );
}

export function CorrectionFields({ memory }: { memory: MemoryDetail }) {
  const { description, date, merchant } = memory;
  const { run, pending } = useChange(memory.id);
  const rename = useAction((name: string | null) => saveChoice({ when: { merchant }, set: { name } }), {
    success: (_, name) => `${merchant} is now ${name}`,
    undo: deleteChoice,
  });
  return (
    <Disclosure summary="Change the wording, date or merchant" className="border-t pt-3">
      <div className="space-y-5">
        <TextField
          key={`description ${description}`}
          label="Description"
          hint={`Yours is never overwritten. Leave it empty for the ${memory.engine} wording.`}
          stored={description}
          maxLength={200}
          pending={pending}
          onSave={(text) => run({ description: text }, "Description saved")}
        />
        <TextField
          key={`date ${date}`}
          label="Date"
          hint="It counts on this day. Leave it empty for the receipt's or the bank's."
          type="date"
          stored={date}
          pending={pending}
          onSave={(day) => run({ date: day }, "Date saved")}
        />
        <TextField
          key={`merchant ${merchant}`}
          label="Merchant"
          hint="Renames it everywhere. Another merchant's name merges the two."
          stored={merchant}
          maxLength={60}
          required
          pending={rename.pending}
          onSave={rename.run}
        />
      </div>
    </Disclosure>
  );
}
