/** The model answers. */
export const askPath = (q: string): string => `/ask?${new URLSearchParams({ q })}`;

/** What can be recognised becomes the list's filters, beside those that are `set`. */
export const searchPath = (q: string, set: Record<string, string | null> = {}): string =>
  `/search?${new URLSearchParams(Object.entries({ ...set, q }).flatMap(([name, value]) => (value ? [[name, value]] : [])))}`;

export const typedIn = ({ q }: { q?: string | string[] }): string =>
  String(q ?? "")
    .replaceAll("\0", "")
    .trim()
    .slice(0, 200);
