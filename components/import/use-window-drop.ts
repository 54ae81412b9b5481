import { useEffect, useState } from "react";
import { toast } from "sonner";
import { droppedFiles } from "./dropped-files";

/** Takes files dropped anywhere, which the browser would open in place of the app. True while some are dragged. */
export function useWindowDrop(onFiles: (files: File[]) => void): boolean {
  const [isDragging, setDragging] = useState(false);

  useEffect(() => {
    function hover(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(true);
    }

    function leave({ relatedTarget }: DragEvent) {
      if (relatedTarget === null) setDragging(false);
    }

    function drop(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(false);
      droppedFiles(event.dataTransfer).then(onFiles, () => toast.error("That folder could not be read."));
    }

    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("dragover", hover, { signal });
    addEventListener("dragleave", leave, { signal });
    addEventListener("drop", drop, { signal });
    return () => listening.abort();
  }, [onFiles]);

  return isDragging;
}
