import Link from "next/link";
import type { NeedsGroup } from "@/components/needs/group";
import { ActionRow } from "@/components/ui/action-row";
import { countOf } from "@/lib/base/counts";
import type { NotesNeeds } from "@/lib/features/notes";
import { SuggestionButtons } from "./rule-actions";

function SuggestionsRow({ suggested }: NotesNeeds) {
  return (
    <ActionRow
      title={`${countOf(suggested.length, "suggested rule")}. Should ${suggested.length === 1 ? "it" : "they"} act?`}
      hint="They are guesses, so read each before you accept it."
      below={
        <ul className="divide-y border-t">
          {suggested.map(({ id, line, sentence }) => (
            <li
              key={id}
              className="flex flex-wrap items-center justify-end gap-x-1.5 gap-y-1 py-2.5 last:pb-0"
            >
              <div className="min-w-0 flex-1 basis-56 wrap-anywhere">
                <Link href={`/notes?rule=${id}`} prefetch={false} className="link">
                  {sentence}
                </Link>
                <p className="line-clamp-2 text-[0.8125rem] text-subtle">“{line}”</p>
              </div>
              <div className="flex gap-1.5">
                <SuggestionButtons ids={[id]} />
              </div>
            </li>
          ))}
        </ul>
      }
    >
      {suggested.length > 1 && <SuggestionButtons ids={suggested.map(({ id }) => id)} isAll />}
    </ActionRow>
  );
}

export const notesGroups = ({ suggested }: NotesNeeds): NeedsGroup[] => [
  {
    title: "Your notes",
    description:
      "Some lines are not in a plain form. They do nothing at checkout or in budgets until you accept them.",
    rows: suggested.length > 0 ? [<SuggestionsRow key="suggested" suggested={suggested} />] : [],
  },
];
