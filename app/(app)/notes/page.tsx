import { ConflictNotice } from "@/components/notes/conflict-notice";
import { FirstRunForm } from "@/components/notes/first-run-form";
import { NoteEditor } from "@/components/notes/note-editor";
import { ObservationRow } from "@/components/notes/observation-row";
import { SyncButton } from "@/components/notes/sync-button";
import { Understood } from "@/components/notes/understood";
import { CardList } from "@/components/ui/card";
import { CopyField } from "@/components/ui/copy-field";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { Section } from "@/components/ui/section";
import { dayIn } from "@/lib/base/dates";
import {
  getUnderstanding,
  listConflicts,
  listEditedFiles,
  listNotes,
  listObservations,
  notesFolderOf,
} from "@/lib/features/notes";
import { budgetStatus, suggestLimitsFor } from "@/lib/features/spending";
import { requireUser } from "@/lib/platform/auth/session";

export const metadata = { title: "Notes" };

export default async function NotesPage() {
  const { id: userId, currency, timeZone } = await requireUser();
  const day = dayIn(timeZone);
  const [notes, understanding, statuses, observations, editedFiles, conflicted] = await Promise.all([
    listNotes(userId),
    getUnderstanding(userId),
    budgetStatus({ userId, day }),
    listObservations(userId),
    listEditedFiles(userId),
    listConflicts(userId),
  ]);
  const isFirstRun = understanding.limits.length === 0 && understanding.goals.length === 0;
  const suggestions = isFirstRun ? await suggestLimitsFor({ userId, currency, day }) : [];
  const folder = notesFolderOf(userId);

  return (
    <>
      <PageHeader
        title="Notes"
        description="Your goals, limits and habits, in your own words. Checkout reads them."
      />
      <div className="space-y-8">
        {editedFiles.length > 0 && (
          <Notice tone="warning" title={`Edited on disk: ${editedFiles.join(", ")}`} action={<SyncButton />}>
            Keepsake leaves an edited file alone until you sync, and then joins it with any changes made here.
          </Notice>
        )}
        {conflicted.map((note) => (
          <ConflictNotice key={note.name} {...note} />
        ))}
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
        <div className="grid grid-cols-1 items-start gap-10 lg:grid-cols-[3fr_2fr]">
          <div className="min-w-0 space-y-10">
            <NoteEditor notes={notes} />
            {observations.length > 0 && (
              <Section
                title="What Keepsake noticed"
                description="These lines never count as limits or rules."
              >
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
          <Section title="What Keepsake understood">
            <Understood understanding={understanding} statuses={statuses} />
          </Section>
        </div>
      </div>
    </>
  );
}
