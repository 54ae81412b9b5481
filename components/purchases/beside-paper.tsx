import type { ReactNode } from "react";

/** A receipt's picture stays in view while its fields scroll: beside them, or on a phone above them. */
export function BesidePaper({ documentId, children }: { documentId: string; children: ReactNode }) {
  return (
    <div className="grid gap-5 md:h-full md:grid-cols-2">
      <div className="-top-1 z-10 bg-surface max-md:sticky max-md:h-[30dvh] max-md:py-1">
        <iframe
          title="The receipt"
          sandbox=""
          src={`/api/emails/${documentId}/view`}
          className="size-full rounded-xl border"
        />
      </div>
      <div className="min-w-0 md:-m-1 md:overflow-y-auto md:p-1">{children}</div>
    </div>
  );
}
