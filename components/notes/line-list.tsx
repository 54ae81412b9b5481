"use client";

import { Pencil, Plus } from "lucide-react";
import { Badge } from "@/components/ui/badge";
import { Card, CardList, CardRow } from "@/components/ui/card";
import { cn } from "@/components/ui/cn";
import { countOf } from "@/lib/base/counts";
import type { NoteName } from "@/lib/catalog/rules/names";
import type { RuleKind } from "@/lib/catalog/rules/reading";
import type { LineView, RuleView } from "@/lib/features/notes/contract";
import { OpenRuleButton } from "./open-rule-button";
import { SuggestionButtons, TurnOnButton } from "./rule-actions";
import { usePauseCounts } from "./use-pause-counts";

const USUAL_KINDS: Record<NoteName, RuleKind> = {
  "Goals.md": "ban",
  "Budget.md": "limit",
  "State.md": "balance",
  "Behavior.md": "trigger",
};

const canPause = ({ kind, aim }: RuleView) =>
  ["limit", "ban", "wait", "trigger"].includes(kind) || aim === "cut-back";

function Reading({ rule, paused }: { rule: RuleView; paused: number | undefined }) {
  const { id, status, sentence } = rule;
  return (
    <div className="flex items-start gap-1">
      <div className="min-w-0 flex-1 space-y-1">
        <p className={cn("tabular-nums", status === "ignored" && "text-subtle")}>
          {status === "suggested" && (
            <Badge tone="warning" className="mr-1.5">
              Suggested
            </Badge>
          )}
          {status === "ignored" && <Badge className="mr-1.5">Ignored</Badge>}
          {sentence}
        </p>
        {paused !== undefined && (paused > 0 || canPause(rule)) && (
          <p className="text-[0.8125rem] text-subtle">
            Would have paused {paused === 0 ? "nothing" : countOf(paused, "purchase")} in 90 days.
          </p>
        )}
        <div className="flex gap-1.5 empty:hidden">
          {status === "suggested" && <SuggestionButtons ids={[id]} />}
          {status === "ignored" && <TurnOnButton id={id} />}
        </div>
      </div>
      <OpenRuleButton
        size="icon"
        variant="ghost"
        className="-my-1.5 -mr-2"
        aria-label={`Correct: ${sentence}`}
        form={{ rule: id }}
      >
        <Pencil />
      </OpenRuleButton>
    </div>
  );
}

/** One note's saved lines, each beside what it was read as. `lines` are those of all the notes. */
export function LineList({ note, lines }: { note: NoteName; lines: LineView[] }) {
  const counts = usePauseCounts(lines.flatMap(({ rules }) => rules));
  const own = lines.filter((line) => line.note === note);
  return (
    <section aria-label={`How ${note} is read`} className="min-w-0 space-y-3 max-lg:order-first">
      {own.length === 0 && (
        <Card className="text-muted">
          Write a line and save it, or add a rule. What each line does will show here.
        </Card>
      )}
      <CardList>
        {own.map(({ id, text, rules, isBeingRead }) => (
          <CardRow
            key={id}
            className="grid grid-cols-1 items-start gap-x-5 gap-y-1.5 wrap-anywhere sm:grid-cols-[2fr_3fr]"
          >
            <p className="font-medium">{text}</p>
            <div className="space-y-3">
              {rules.map((rule) => (
                <Reading key={rule.id} rule={rule} paused={counts.get(rule.id)} />
              ))}
              {rules.length === 0 && (
                <p className="text-subtle">
                  {isBeingRead
                    ? "The model has not read it yet."
                    : "No rule. It may be quoted, but never causes a pause."}
                </p>
              )}
            </div>
          </CardRow>
        ))}
      </CardList>
      <OpenRuleButton form={{ add: USUAL_KINDS[note] }}>
        <Plus />
        Add a rule
      </OpenRuleButton>
    </section>
  );
}
