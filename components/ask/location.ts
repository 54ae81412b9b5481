/** The model answers. */
export const askPath = (q: string): string => `/ask?${new URLSearchParams({ q })}`;

/** What can be recognised becomes the list's filters. */
export const searchPath = (q: string): string => `/search?${new URLSearchParams({ q })}`;

export const typedIn = ({ q }: { q?: string | string[] }): string =>
  String(q ?? "")
    .replaceAll("\0", "")
    .trim()
    .slice(0, 200);
