import { getWatchedFolder, stopWatching, watchFolder } from "@/lib/features/imports";
import { folderChoiceSchema, watchedFolderSchema } from "@/lib/features/imports/contract";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  { summary: "Show the watched folder", access: "user", response: watchedFolderSchema },
  ({ userId }) => getWatchedFolder(userId),
);

export const PUT = route(
  {
    summary: "Watch a folder, and import what is in it and what is saved there",
    access: "user",
    body: folderChoiceSchema,
    response: watchedFolderSchema,
  },
  ({ userId, body }) => watchFolder(userId, body.path),
);

export const DELETE = route({ summary: "Stop watching the folder", access: "user" }, ({ userId }) =>
  stopWatching(userId),
);
