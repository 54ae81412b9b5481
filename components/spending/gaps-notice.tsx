import Link from "next/link";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { addDays, formatDay } from "@/lib/base/dates";
import type { Gap } from "@/lib/features/spending/contract";
import { periodName } from "./period-name";

const NAMED = 3;

const sentenceOf = ({ account, kind, from, until }: Gap) =>
  kind === "stale"
    ? `${account} has nothing after ${formatDay(addDays(from, -1))}.`
    : `${account} is missing ${periodName({ from, to: until })}.`;

export function GapsNotice({ gaps }: { gaps: Gap[] }) {
  if (gaps.length === 0) return null;
  return (
    <Notice
      tone="warning"
      title="This period is incomplete"
      action={
        <Button size="sm" asChild>
          <Link href="/settings/bank">See accounts</Link>
        </Button>
      }
    >
      {gaps.slice(0, NAMED).map(sentenceOf).join(" ")}
      {gaps.length > NAMED && ` There are ${gaps.length - NAMED} more gaps.`}
    </Notice>
  );
}
