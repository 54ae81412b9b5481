const INDEXES = ["table_of_contents", "__MACOSX"];

/** Hidden files, and what Apple Mail and macOS write beside the real ones. */
export const isFolderClutter = (name: string): boolean => name.startsWith(".") || INDEXES.includes(name);
