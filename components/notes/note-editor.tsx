"use client";

import { parseAsStringLiteral, useQueryState } from "nuqs";
import { type ReactNode, useEffect, useState } from "react";
import { createStore } from "@/components/hooks/store";
import { useAction } from "@/components/hooks/use-action";
import { useShortcut } from "@/components/hooks/use-shortcut";
import { Button } from "@/components/ui/button";
import { Disclosure } from "@/components/ui/disclosure";
import { Tabs } from "@/components/ui/tabs";
import { NOTE_NAMES, type NoteName } from "@/lib/catalog/rules/names";
import type { SavedNote, StoredNote } from "@/lib/features/notes";
import { MarkdownField } from "./markdown-field";
import { NoteHistory } from "./note-history";
import { putNote } from "./put-note";

const EXAMPLES: Record<NoteName, string[]> = {
  "Goals.md": [
    "Save $3,000 for a trip to Japan",
    "No new shoes until March",
    "Sleep on anything over $100",
    "Books are always fine",
  ],
  "Budget.md": [
    "Electronics: $300",
    "Takeout: $40 a week",
    "I allow $60 a month for the cat",
    "Travel: $1.5k a year",
  ],
  "State.md": ["Take-home pay: $4,100 a month", "Checking: $2,300", "I owe $800 on my Visa"],
  "Behavior.md": ["I shop after 11 pm", "Flash sales get me every time", "Home decor is my weak spot"],
};

/** Unsaved text, and the revision that it began from. It is kept through a look at another page. */
const unsaved = createStore<Partial<Record<NoteName, { content: string; base: number }>>>({});

const discard = (name: NoteName) => unsaved.set({ ...unsaved.get(), [name]: undefined });

function edit({ name, revision }: StoredNote, content: string): void {
  const drafts = unsaved.get();
  unsaved.set({ ...drafts, [name]: { content, base: drafts[name]?.base ?? revision } });
}

/** What was typed during the save goes on from it, unless the note now holds lines that the draft lacks. */
function rebase({ name, revision, merged }: SavedNote): void {
  const draft = unsaved.get()[name];
  if (draft && !merged) unsaved.set({ ...unsaved.get(), [name]: { ...draft, base: revision } });
}

const describeSave = ({ conflicts }: SavedNote) =>
  conflicts.length > 0 ? "Saved. Another edit changed the same line: see the top of the page" : "Saved";

function useLeaveWarning(isOn: boolean) {
  useEffect(() => {
    if (!isOn) return;
    const warn = (event: BeforeUnloadEvent) => event.preventDefault();
    window.addEventListener("beforeunload", warn);
    return () => window.removeEventListener("beforeunload", warn);
  }, [isOn]);
}

interface NoteEditorProps {
  notes: StoredNote[];
  /** The note to show when the address names none. */
  first: NoteName;
  /** What goes beside each note. */
  readings: Partial<Record<NoteName, ReactNode>>;
}

export function NoteEditor({ notes, first, readings }: NoteEditorProps) {
  const [named, setOpen] = useQueryState("note", parseAsStringLiteral(NOTE_NAMES));
  // `first` follows the rule in the address, and the note stays open once that rule is closed.
  const [initial] = useState(first);
  const open = named ?? initial;
  const drafts = unsaved.useValue();
  const isChanged = ({ name, content }: StoredNote) => (drafts[name]?.content ?? content) !== content;
  useLeaveWarning(notes.some(isChanged));

  const put = useAction(putNote, { success: describeSave, onSuccess: rebase });
  async function save(name: NoteName) {
    const draft = drafts[name];
    if (!draft || !(await put.run(name, draft.content, draft.base))) return;
    // Whatever was typed while it was being saved stays a draft.
    if (unsaved.get()[name]?.content === draft.content) discard(name);
  }
  useShortcut("mod+s", () => save(open), { label: "Save the note" });

  const tabs = notes.map((note) => ({
    value: note.name,
    label: `${note.name.replace(".md", "")}${isChanged(note) ? " •" : ""}`,
    content: (
      <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-[2fr_3fr]">
        <div className="min-w-0 space-y-3">
          <MarkdownField
            label={note.name}
            value={drafts[note.name]?.content ?? note.content}
            onChange={(content) => edit(note, content)}
          />
          <div className="flex flex-wrap items-center gap-2">
            <Button
              variant="primary"
              disabled={!isChanged(note)}
              pending={put.pending}
              onClick={() => save(note.name)}
            >
              Save
            </Button>
            {isChanged(note) && (
              <Button variant="ghost" onClick={() => discard(note.name)}>
                Discard changes
              </Button>
            )}
            <NoteHistory note={note} hasUnsavedText={isChanged(note)} onRestore={() => discard(note.name)} />
          </div>
          <Disclosure summary="What can I write here?">
            <p className="text-muted">
              Anything. Lines as plain as these act at once, and others may be suggested as rules:
            </p>
            <ul className="mt-1 list-inside list-disc text-muted">
              {EXAMPLES[note.name].map((example) => (
                <li key={example}>{example}</li>
              ))}
            </ul>
          </Disclosure>
        </div>
        {readings[note.name]}
      </div>
    ),
  }));

  return (
    <Tabs
      label="Notes"
      className="min-w-0"
      tabs={tabs}
      value={open}
      onValueChange={(value) => setOpen(NOTE_NAMES.find((name) => name === value) ?? null)}
    />
  );
}
