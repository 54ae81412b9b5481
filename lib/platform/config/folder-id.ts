import { config } from ".";
import { readOrCreateKey } from "./key-file";

/** Tells this instance's data folder from those of other instances on the same database. */
export const ownFolderId = (): string => readOrCreateKey(config().dataDir, "folder-id");
