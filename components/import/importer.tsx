"use client";

import { useEffect, useRef } from "react";
import { useRefresh } from "@/components/hooks/use-refresh";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Orb } from "@/components/ui/orb";
import { countOf } from "@/lib/base/counts";
import { AddDialog } from "./add-dialog";
import { addFiles, isActive, type Upload, useUploads } from "./uploads";
import { useWindowDrop } from "./use-window-drop";
import { dropZonesShown, isImportDialogOpen } from "./whereabouts";

function takeFiles(files: File[]): void {
  addFiles(files);
  if (dropZonesShown.get() === 0) isImportDialogOpen.set(true);
}

function newsOf(uploads: Upload[]): string | null {
  const active = uploads.filter(isActive).length;
  const asking = uploads.filter(({ state }) => state.step === "asking").length;
  const failed = uploads.filter(({ state }) => state.step === "failed").length;
  if (active > 0) return `Importing ${countOf(active, "file")}…`;
  if (asking > 0) return `${countOf(asking, "file needs", "files need")} an answer`;
  return failed > 0 ? `${countOf(failed, "file was", "files were")} not imported` : null;
}

/** Keeps unfinished uploads in sight once the drop zone that listed them has gone. */
function Reminder({ uploads }: { uploads: Upload[] }) {
  const news = newsOf(uploads);
  if (dropZonesShown.useValue() > 0 || !news) return null;
  return (
    <div className="fixed right-4 bottom-20 z-30 flex animate-pop items-center gap-3 rounded-xl border border-line-strong bg-raised py-2 pr-2 pl-4 shadow-float md:right-6 md:bottom-6">
      <Orb pile="want" className="animate-breathe" />
      <p role="status" className="font-medium">
        {news}
      </p>
      <Button size="sm" onClick={() => isImportDialogOpen.set(true)}>
        Show files
      </Button>
    </div>
  );
}

/** Lets every page take files. */
export function Importer({ currency }: { currency: string }) {
  const uploads = useUploads();
  const isDragging = useWindowDrop(takeFiles);
  const isBusy = uploads.some(isActive);
  const wasBusy = useRef(isBusy);
  const { refresh } = useRefresh();

  useEffect(() => {
    if (wasBusy.current && !isBusy) void refresh();
    wasBusy.current = isBusy;
  }, [isBusy, refresh]);

  return (
    <>
      <AddDialog currency={currency} />
      <Reminder uploads={uploads} />
      {isDragging && (
        <div className="pointer-events-none fixed inset-0 z-50 grid animate-fade bg-canvas/85 p-4 backdrop-blur-md">
          <EmptyState
            title="Drop to add"
            description="Receipts, mail and bank exports, or a folder of them."
            className="justify-center rounded-3xl border-2 border-dashed border-accent"
          />
        </div>
      )}
    </>
  );
}
