import { api } from "@/components/hooks/api";
import type { NoteName } from "@/lib/catalog/rules/names";
import type { SavedNote } from "@/lib/features/notes";

/** `base` is the revision that the page showed, so that whatever was saved since is kept. */
export function putNote(name: NoteName, content: string, base: number) {
  const body = new Blob([content], { type: "text/markdown" });
  return api<SavedNote>(`/api/notes/${name}?base=${base}`, { method: "PUT", body });
}
