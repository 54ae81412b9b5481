import { defineEvent } from "@/lib/platform/jobs";

export const watchedFilesFound = defineEvent("imports/watched-files-found");
