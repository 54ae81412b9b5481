"use client";

import { type ComponentProps, type ReactNode, type SubmitEvent, useState } from "react";
import { Button } from "./button";
import { Field } from "./field";
import { Input } from "./input";

interface TextFieldProps
  extends Pick<ComponentProps<typeof Input>, "type" | "inputMode" | "maxLength" | "required"> {
  label: string;
  hint?: ReactNode;
  stored: string;
  pending: boolean;
  /** Null when the field was emptied. */
  onSave: (text: string | null) => void;
}

/** One value with its own Save. Give it its stored value as a key, so that it starts afresh when that changes, as after an undo. */
export function TextField({ label, hint, stored, pending, onSave, ...input }: TextFieldProps) {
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
