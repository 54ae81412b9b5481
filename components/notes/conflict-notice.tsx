"use client";

import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { NoteConflicts } from "@/lib/features/notes";

export function ConflictNotice({ name, conflicts }: NoteConflicts) {
  const dismiss = useAction(() => api(`/api/notes/${name}/conflicts`, { method: "DELETE" }));
  return (
    <Notice
      tone="warning"
      title={`Two edits changed the same ${conflicts.length > 1 ? "lines" : "line"} of ${name}`}
      action={
        <Button size="sm" pending={dismiss.pending} onClick={() => dismiss.run()}>
          Dismiss
        </Button>
      }
    >
      <ul className="space-y-0.5 wrap-anywhere">
        {conflicts.map(({ line, replaced }, index) => (
          <li key={index}>
            <span className="text-ink">“{replaced ?? line}”</span>{" "}
            {replaced === null
              ? "was changed in both. The note keeps what each wrote, so check it."
              : "gave way to the later edit. It is still in History."}
          </li>
        ))}
      </ul>
    </Notice>
  );
}
