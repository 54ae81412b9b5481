import Link from "next/link";
import { isImportDialogOpen } from "@/components/import/whereabouts";
import type { ImportReport } from "@/lib/features/bank/contract";

const leave = () => isImportDialogOpen.set(false);

/** Where an upload's rows went, and what was only assumed of them. */
export function ImportNotes({ reports }: { reports: ImportReport[] }) {
  if (reports.length === 0) return null;
  const accounts = [...new Set(reports.flatMap((report) => report.accounts))];
  const currency = reports.find(({ assumedCurrency }) => assumedCurrency)?.assumedCurrency;
  return (
    <p className="flex flex-wrap gap-x-3 text-[0.8125rem] text-muted wrap-anywhere">
      <span>
        In {accounts.join(", ")}.{currency && ` It names no currency, so it is read as ${currency}.`}
      </span>
      <Link href="/settings/bank#accounts" className="link" onClick={leave}>
        Change
      </Link>
      {reports.some(({ questions }) => questions) && (
        <Link href="/needs-you" className="link" onClick={leave}>
          Answer now
        </Link>
      )}
    </p>
  );
}
