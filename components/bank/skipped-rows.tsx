import { Disclosure } from "@/components/ui/disclosure";
import type { ImportOutcome } from "@/lib/features/bank/contract";

/** Why an import left rows out. Renders nothing when it left none. */
export function SkippedRows({ report }: { report: Pick<ImportOutcome, "skipped" | "skippedCount"> }) {
  const { skipped, skippedCount } = report;
  if (skippedCount === 0) return null;
  return (
    <Disclosure summary="What was skipped">
      <ul className="space-y-1 pb-1 wrap-anywhere">
        {skipped.map(({ line, reason }) => (
          <li key={`${line} ${reason}`}>
            <span className="text-muted tabular-nums">Row {line}:</span> {reason}
          </li>
        ))}
        {skippedCount > skipped.length && (
          <li className="text-muted">And {skippedCount - skipped.length} more.</li>
        )}
      </ul>
    </Disclosure>
  );
}
