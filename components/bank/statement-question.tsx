"use client";

import { Amount } from "@/components/ui/amount";
import { Button } from "@/components/ui/button";
import { formatDay } from "@/lib/base/dates";
import { toMinor } from "@/lib/base/money";
import type { StatementQuestion as Question, StatementAnswers } from "@/lib/readers/statement/answers";

type PreviewRow = Question["choices"][number]["preview"][number];

function Preview({ row: { date, description, amount, currency } }: { row: PreviewRow }) {
  const minor = toMinor(amount, currency);
  return (
    <li className="flex items-start justify-between gap-3 py-2">
      <div className="min-w-0">
        <p className="truncate">{description || "No description"}</p>
        <p className="text-xs text-muted">{formatDay(date, { dateStyle: "long" })}</p>
      </div>
      <div className="text-right">
        <Amount money={{ minor: Math.abs(minor), currency }} />
        <p className="text-xs text-muted">{minor < 0 ? "spent" : "received"}</p>
      </div>
    </li>
  );
}

interface StatementQuestionProps {
  question: Question;
  onAnswer(answers: StatementAnswers): void;
}

/** What a bank file could not tell, with the same rows read each way. */
export function StatementQuestion({ question, onAnswer }: StatementQuestionProps) {
  return (
    <fieldset className="min-w-0 text-left">
      <legend className="font-medium">{question.text}</legend>
      <p className="text-muted">
        Pick the one that looks right. Keepsake remembers it for files that it knows to be of this account.
      </p>
      <div className="mt-3 grid grid-cols-[repeat(auto-fit,minmax(min(15rem,100%),1fr))] gap-3">
        {question.choices.map(({ label, answers, preview }) => (
          <div key={label} className="flex flex-col gap-2 rounded-xl border bg-raised px-3 pt-1 pb-3">
            <ul aria-label={`Preview: ${label}`} className="flex-1 divide-y">
              {preview.map((row, index) => (
                <Preview key={index} row={row} />
              ))}
            </ul>
            <Button onClick={() => onAnswer(answers)}>{label}</Button>
          </div>
        ))}
      </div>
    </fieldset>
  );
}
