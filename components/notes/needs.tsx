import type { NeedsGroup } from "@/components/needs/group";
import type { NotesNeeds } from "@/lib/features/notes";

export const notesGroups = (_needs: NotesNeeds): NeedsGroup[] => [];
