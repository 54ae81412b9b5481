"use client";

import { Upload as UploadIcon } from "lucide-react";
import { type DragEvent, useEffect, useRef, useState } from "react";
import { toast } from "sonner";
import { useRefresh } from "@/components/hooks/use-refresh";
import { cn } from "@/components/ui/cn";
import { CostPrompt } from "./cost-prompt";
import { droppedFiles } from "./dropped-files";
import { UploadList } from "./upload-list";
import { addFiles, isActive, useUploads } from "./uploads";

/** Takes mail, mailboxes and bank files, and shows what became of each. */
export function DropZone() {
  const uploads = useUploads();
  const [isOver, setIsOver] = useState(false);
  const isBusy = uploads.some(isActive);
  const wasBusy = useRef(isBusy);
  const { refresh } = useRefresh();

  useEffect(() => {
    if (wasBusy.current && !isBusy) void refresh();
    wasBusy.current = isBusy;
  }, [isBusy, refresh]);

  function onDragOver(event: DragEvent) {
    event.preventDefault();
    setIsOver(true);
  }

  function onDrop(event: DragEvent) {
    event.preventDefault();
    setIsOver(false);
    droppedFiles(event.dataTransfer).then(addFiles, () => toast.error("That folder could not be read."));
  }

  return (
    <div className="w-full min-w-0 space-y-3 text-left">
      <label
        onDragOver={onDragOver}
        onDragLeave={() => setIsOver(false)}
        onDrop={onDrop}
        className={cn(
          "relative flex cursor-pointer flex-col items-center gap-1 rounded-2xl border border-dashed border-line-strong bg-surface px-5 py-8 text-center transition-colors hover:bg-sunken/50 has-focus-visible:outline-2 has-focus-visible:outline-offset-2 has-focus-visible:outline-accent",
          isOver && "border-accent bg-accent-soft *:pointer-events-none",
        )}
      >
        <UploadIcon aria-hidden className="mb-1.5 size-5 text-subtle" />
        <span className="font-medium">
          Drop files here, or <span className="link">choose them</span>
        </span>
        <span className="text-[0.8125rem] text-pretty text-subtle">
          Mail as .eml, a whole mailbox as .mbox, or a bank export
        </span>
        <input
          type="file"
          multiple
          className="sr-only"
          onChange={({ target }) => {
            addFiles([...(target.files ?? [])]);
            // Lets the same file be chosen again.
            target.value = "";
          }}
        />
      </label>
      {!isBusy && <CostPrompt />}
      {uploads.length > 0 && <UploadList uploads={uploads} />}
    </div>
  );
}
