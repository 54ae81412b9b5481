import { type ComponentProps, type SubmitEvent, useId, useState } from "react";
import { Input } from "@/components/ui/input";

interface TagInputProps extends Omit<ComponentProps<typeof Input>, "value" | "onChange"> {
  /** Offered as the user types. */
  tags: string[];
  onAdd: (name: string) => void;
}

export function TagInput({ tags, onAdd, className, ...props }: TagInputProps) {
  const [name, setName] = useState("");
  const listId = useId();

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const typed = name.trim().replace(/^#/, "");
    if (typed) onAdd(typed);
    setName("");
  }

  return (
    <form onSubmit={submit} className={className}>
      <Input
        list={listId}
        placeholder="Add a tag"
        enterKeyHint="done"
        maxLength={40}
        value={name}
        onChange={({ target }) => setName(target.value)}
        {...props}
      />
      <datalist id={listId}>
        {tags.map((tag) => (
          <option key={tag} value={tag} />
        ))}
      </datalist>
    </form>
  );
}
