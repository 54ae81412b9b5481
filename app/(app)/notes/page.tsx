import { ConflictNotice } from "@/components/notes/conflict-notice";
import { FirstRunForm } from "@/components/notes/first-run-form";
import { LineList } from "@/components/notes/line-list";
import { NoteEditor } from "@/components/notes/note-editor";
import { ObservationRow } from "@/components/notes/observation-row";
import { RuleSheets } from "@/components/notes/rule-sheets";
import { SyncButton } from "@/components/notes/sync-button";
import { CHECKOUT_PAGES } from "@/components/shell/destinations";
import { CardList } from "@/components/ui/card";
import { CopyField } from "@/components/ui/copy-field";
import { LinkTabs } from "@/components/ui/link-tabs";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { Section } from "@/components/ui/section";
import { dayIn } from "@/lib/base/dates";
import {
  listConflicts,
  listEditedFiles,
  listLines,
  listNotes,
  listObservations,
  notesFolderOf,
} from "@/lib/features/notes";
import { suggestLimitsFor } from "@/lib/features/spending";
import { requireUser } from "@/lib/platform/auth/session";

export const metadata = { title: "Notes" };

export default async function NotesPage({ searchParams }: { searchParams: Promise<{ rule?: string }> }) {
  const { id: userId, currency, timeZone } = await requireUser();
  const day = dayIn(timeZone);
  const [notes, lines, observations, editedFiles, conflicted] = await Promise.all([
    listNotes(userId),
    listLines(userId),
    listObservations(userId),
    listEditedFiles(userId),
    listConflicts(userId),
  ]);
  const rules = lines.flatMap((line) => line.rules);
  const { rule: linkedId } = await searchParams;
  const linked = rules.find(({ id }) => id === linkedId);
  const isFirstRun = !rules.some(({ kind }) => kind === "limit" || kind === "goal");
  const suggestions = isFirstRun ? await suggestLimitsFor({ userId, currency, day }) : [];
  const folder = notesFolderOf(userId);

  return (
    <>
      <PageHeader
        title="Notes"
        description="Your goals, limits and habits, in your own words. Checkout reads them."
      />
      <LinkTabs label="Checkout" pages={CHECKOUT_PAGES} className="-mt-4 mb-5" />
      <div className="space-y-8">
        {editedFiles.length > 0 && (
          <Notice tone="warning" title={`Edited on disk: ${editedFiles.join(", ")}`} action={<SyncButton />}>
            Keepsake leaves an edited file alone until you sync, and then joins it with any changes made here.
          </Notice>
        )}
        {conflicted.map((note) => (
          <ConflictNotice key={note.name} {...note} />
        ))}
        {linkedId && !linked && (
          <Notice title="That rule is no longer in your notes">
            Its line has been changed or removed since.
          </Notice>
        )}
        {isFirstRun && (
          <Notice
            title="Start with a draft"
            action={<FirstRunForm suggestions={suggestions} currency={currency} />}
          >
            {suggestions.length > 0
              ? "It takes a minute, and suggests limits from what you have been spending."
              : "It takes a minute. Once you have imported some spending, it suggests limits too."}
          </Notice>
        )}
        <NoteEditor
          notes={notes}
          first={linked?.note ?? "Goals.md"}
          readings={Object.fromEntries(
            notes.map(({ name }) => [name, <LineList key={name} note={name} lines={lines} />]),
          )}
        />
        <RuleSheets rules={rules} currency={currency} />
        <div className="grid grid-cols-1 items-start gap-8 pt-2 empty:hidden lg:grid-cols-2">
          {observations.length > 0 && (
            <Section title="What Keepsake noticed" description="These lines never count as limits or rules.">
              <CardList>
                {observations.map((observation) => (
                  <ObservationRow key={observation.id} observation={observation} />
                ))}
              </CardList>
            </Section>
          )}
          {folder && (
            <Section
              title="On disk"
              description="Edit the files in any editor, then sync."
              actions={editedFiles.length === 0 && <SyncButton />}
            >
              <CopyField value={folder} label="notes folder" />
            </Section>
          )}
        </div>
      </div>
    </>
  );
}
