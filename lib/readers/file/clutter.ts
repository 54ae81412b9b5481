const INDEXES = ["table_of_contents", "__MACOSX", "desktop.ini", "Thumbs.db"];

/** Hidden files, and what Apple Mail, macOS, Windows and Office write beside the real ones. */
export const isFolderClutter = (name: string): boolean => /^(?:\.|~\$)/.test(name) || INDEXES.includes(name);

const UNFINISHED = /\.(?:crdownload|download|opdownload|part|partial|tmp)$/i;

/** For a download under way, the name that it will have. Null for any other file. */
export const unfinishedAs = (name: string): string | null =>
  UNFINISHED.test(name) ? name.replace(UNFINISHED, "") : null;
