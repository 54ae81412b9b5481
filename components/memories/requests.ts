import { api } from "@/components/hooks/api";
import type {
  Counting,
  Edits,
  MemoryChanges,
  PairChoice,
  PeopleChoice,
} from "@/lib/features/memories/contract";

export const memoryPath = (id: string) => `/api/memories/${encodeURIComponent(id)}`;

export const changeMemory = (id: string, changes: MemoryChanges) =>
  api<{ undo: MemoryChanges }>(memoryPath(id), { method: "PATCH", body: changes });

export const rule = (id: string, ruling: Counting) =>
  api<{ undo: Counting }>(`${memoryPath(id)}/ruling`, { method: "PUT", body: { ruling } });

export const choosePairs = (choice: PairChoice) => api("/api/matches", { method: "PUT", body: choice });

export const choosePeople = (choice: PeopleChoice) => api("/api/people", { method: "PUT", body: choice });

export const changeMemories = (edits: Edits) =>
  api<{ undo: Edits }>("/api/memories", { method: "PATCH", body: { edits } });
