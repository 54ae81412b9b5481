import { MailOpen, Search } from "lucide-react";
import { cn } from "@/components/ui/cn";
import { countOf } from "@/lib/base/counts";
import type { ScanReport, Tactic } from "@/lib/features/loyalty/contract";

type Call = ScanReport["calls"][number];

const PURPOSES = new Map<string | null, string>(
  Object.entries({
    own: "your query",
    recent: "recent mail",
    labels: "mail that names a number",
    labelsAgain: "more mail that names a number",
    oldest: "the oldest mail",
    older: "older mail",
    olderIfNear: "older mail",
    olderStillIfNear: "older mail",
    subjects: "welcomes, statements and bookings",
    unlikeAdverts: "mail unlike the adverts",
    tier: "news of your tier and balance",
  } satisfies Record<Tactic | "own", string>),
);

function CallRow({ call }: { call: Call }) {
  const isSearch = call.tool === "searchGmail";
  const isFind = !isSearch && call.found > 0;
  const Icon = isSearch ? Search : MailOpen;
  return (
    <li className="flex animate-fade gap-2.5 py-1.5">
      <Icon aria-hidden className={cn("mt-0.5 size-4 shrink-0", isFind ? "text-positive" : "text-subtle")} />
      <div className="min-w-0 flex-1">
        <p className="truncate">
          {isSearch
            ? `${call.brand}: ${PURPOSES.get(call.note) ?? "a search"}`
            : `Read “${call.note || "No subject"}”`}
        </p>
        {isSearch && (
          <p className="truncate font-mono text-xs text-subtle" title={call.input}>
            {call.input}
          </p>
        )}
      </div>
      <span className={cn("shrink-0 tabular-nums", isFind ? "font-medium text-positive" : "text-subtle")}>
        {isSearch ? countOf(call.found, "mail") : isFind && countOf(call.found, "number")}
      </span>
    </li>
  );
}

/** Each tool call, in the order given. */
export function ScanLog({ calls, className }: { calls: Call[]; className?: string }) {
  return (
    <ol
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it
      tabIndex={0}
      aria-label="Searches and reads"
      className={cn("overflow-y-auto rounded-xl bg-sunken/60 px-3.5 py-2 text-[0.8125rem]", className)}
    >
      {calls.map((call) => (
        <CallRow key={call.id} call={call} />
      ))}
    </ol>
  );
}
