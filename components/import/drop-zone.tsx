"use client";

import { Upload as UploadIcon } from "lucide-react";
import { useEffect, useRef } from "react";
import { CostPrompt } from "./cost-prompt";
import { NextAccountField } from "./next-account-field";
import { UploadList } from "./upload-list";
import { addChosenFiles, isActive, isListedInFull, useUploads } from "./uploads";
import { dropZonesShown } from "./whereabouts";

interface DropZoneProps {
  namesAccount?: boolean;
  /** The list of what came in follows, and takes over each upload once all have ended. */
  isAboveList?: boolean;
}

/** Takes mail, mailboxes and bank files, and shows what became of each. The drop itself is the Importer's. */
export function DropZone({ namesAccount, isAboveList }: DropZoneProps) {
  const uploads = useUploads();
  const isBusy = uploads.some(isActive);
  const shown = isAboveList && !isBusy ? uploads.filter((upload) => !isListedInFull(upload)) : uploads;
  const zone = useRef<HTMLDivElement>(null);
  const listed = useRef(uploads.length);

  useEffect(() => {
    dropZonesShown.set(dropZonesShown.get() + 1);
    return () => dropZonesShown.set(dropZonesShown.get() - 1);
  }, []);

  // Files may be dropped far from here.
  useEffect(() => {
    if (uploads.length > listed.current) zone.current?.scrollIntoView({ block: "nearest" });
    listed.current = uploads.length;
  }, [uploads.length]);

  return (
    <div ref={zone} className="w-full min-w-0 space-y-3 text-left">
      <label className="relative flex cursor-pointer flex-col items-center gap-1 rounded-2xl border border-dashed border-line-strong bg-surface px-5 py-7 text-center transition-colors hover:bg-sunken/50 has-focus-visible:outline-2 has-focus-visible:outline-offset-2 has-focus-visible:outline-accent">
        <UploadIcon aria-hidden className="mb-1.5 size-5 text-subtle" />
        <span className="font-medium">
          Drop files here, or <span className="link">choose them</span>
        </span>
        <span className="text-[0.8125rem] text-pretty text-subtle">
          A photo or PDF of a receipt, mail, a whole mailbox, a bank's or budgeting app's export, Amazon's
          order history, or a zip of them
        </span>
        <input type="file" multiple className="sr-only" onChange={addChosenFiles} />
      </label>
      {namesAccount && <NextAccountField />}
      {!isBusy && <CostPrompt />}
      {shown.length > 0 && <UploadList uploads={shown} />}
    </div>
  );
}
