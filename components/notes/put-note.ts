import { api } from "@/components/hooks/api";
import type { NoteName } from "@/lib/notes/names";

export function putNote(name: NoteName, content: string, base?: number) {
  const body = new Blob([content], { type: "text/markdown" });
  return api(`/api/notes/${name}${base ? `?base=${base}` : ""}`, { method: "PUT", body });
}
