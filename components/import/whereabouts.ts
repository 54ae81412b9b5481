import { createStore } from "@/components/hooks/store";

export const isImportDialogOpen = createStore(false);

/** How many drop zones are on screen. Each lists the uploads, so with none they are out of sight. */
export const dropZonesShown = createStore(0);

/** The account that the user has named for the next files. */
export const nextAccount = createStore("");
