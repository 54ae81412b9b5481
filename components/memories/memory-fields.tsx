import { X } from "lucide-react";
import { type ComponentProps, type ReactNode, type SubmitEvent, useState } from "react";
import { deleteChoice, saveChoice } from "@/components/choices/requests";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { Disclosure } from "@/components/ui/disclosure";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import type { MemoryDetail } from "@/lib/features/memories/contract";
import { TagInput } from "./tag-input";
import { useChange } from "./use-change";

interface TextFieldProps extends Pick<ComponentProps<typeof Input>, "type" | "maxLength" | "required"> {
  label: string;
  hint?: ReactNode;
  stored: string;
  pending: boolean;
  /** Null when the field was emptied. */
  onSave: (text: string | null) => void;
}

/** Give it its stored value as a key, so that it starts afresh when that changes, as after an undo. */
function TextField({ label, hint, stored, pending, onSave, ...input }: TextFieldProps) {
  const [text, setText] = useState(stored);

  function save(event: SubmitEvent) {
    event.preventDefault();
    onSave(text.trim() || null);
  }

  return (
    <form onSubmit={save}>
      <Field label={label} hint={hint}>
        <div className="flex gap-2">
          <Input value={text} onChange={({ target }) => setText(target.value)} {...input} />
          <Button
            type="submit"
            aria-label={`Save the ${label.toLowerCase()}`}
            pending={pending && text !== stored}
            disabled={text === stored}
          >
            Save
          </Button>
        </div>
      </Field>
    </form>
  );
}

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
