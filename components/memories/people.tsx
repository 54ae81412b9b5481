"use client";

import useSWR from "swr";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { CardRow } from "@/components/ui/card";
import { Disclosure } from "@/components/ui/disclosure";
import { Segmented } from "@/components/ui/segmented";
import { countOf } from "@/lib/base/counts";
import { formatMoney, moneyOf } from "@/lib/base/money";
import type { Person } from "@/lib/features/memories/contract";
import type { Page } from "@/lib/platform/http/pages";
import { choosePeople } from "./requests";

const ASKED_AT_ONCE = 8;

const sentOf = ({ sent }: Person) =>
  sent.map((sum) => `${formatMoney(moneyOf(sum))} in ${countOf(sum.count, "transfer")}`).join(", ");

function useChoice() {
  return useAction(
    (people: Person[], isHousehold: boolean) =>
      choosePeople({ names: people.map(({ name }) => name), isHousehold }),
    {
      success: (_, [first], isHousehold) =>
        isHousehold ? `Transfers to ${first?.name} no longer count as spending` : "They count as spending",
      undo: (_, people) =>
        choosePeople({ names: people.map(({ name }) => name), isHousehold: people[0]?.isHousehold ?? null }),
    },
  );
}

function Name({ person }: { person: Person }) {
  return (
    <div className="min-w-0 flex-1 basis-40 wrap-anywhere">
      <p className="font-medium">{person.name}</p>
      <p className="text-[0.8125rem] text-subtle">{sentOf(person)}</p>
    </div>
  );
}

/** A row for a CardList. Most names are other people's, so one press answers for all that are left. */
export function PeopleQuestionRow({ people }: { people: Person[] }) {
  const choose = useChoice();
  const shown = people.slice(0, ASKED_AT_ONCE);
  return (
    <CardRow className="flex-col items-stretch">
      <ul className="space-y-3">
        {shown.map((person) => (
          <li key={person.name} className="flex flex-wrap items-center gap-x-3 gap-y-2">
            <Name person={person} />
            <Button
              size="sm"
              aria-label={`${person.name} is me or my household`}
              disabled={choose.pending}
              onClick={() => choose.run([person], true)}
            >
              Me or my household
            </Button>
          </li>
        ))}
      </ul>
      <Button
        size="sm"
        variant="ghost"
        className="self-end"
        disabled={choose.pending}
        onClick={() => choose.run(shown, false)}
      >
        {shown.length === 1 ? "Someone else" : "None of these"}
      </Button>
    </CardRow>
  );
}

const ANSWERS = [
  { value: "household", label: "Household" },
  { value: "other", label: "Someone else" },
] as const;

/** The answers so far, to change one. */
export function KnownPeople({ version }: { version: number }) {
  const choose = useChoice();
  const { data } = useSWR(["/api/people", version], ([url]) => api<Page<Person>>(url), {
    keepPreviousData: true,
  });
  const known = data?.items.filter(({ isHousehold }) => isHousehold !== null) ?? [];
  if (known.length === 0) return null;
  return (
    <Disclosure summary="Who is in your household" className="mb-2">
      <ul className="space-y-3 pb-3">
        {known.map((person) => (
          <li key={person.name} className="flex flex-wrap items-center gap-x-3 gap-y-2">
            <Name person={person} />
            <Segmented
              label={person.name}
              options={ANSWERS}
              value={person.isHousehold ? "household" : "other"}
              onChange={(answer) => choose.run([person], answer === "household")}
            />
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}
