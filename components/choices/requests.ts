import { api } from "@/components/hooks/api";
import type { Choice, NewChoice } from "@/lib/features/memories/contract";

const pathOf = (id: string) => `/api/choices/${encodeURIComponent(id)}`;

export const saveChoice = ({ when, set }: NewChoice, replacedId?: string) =>
  replacedId
    ? api<Choice>(pathOf(replacedId), { method: "PUT", body: { when, set } })
    : api<Choice>("/api/choices", { body: { when, set } });

export const deleteChoice = ({ id }: Choice) => api(pathOf(id), { method: "DELETE" });
