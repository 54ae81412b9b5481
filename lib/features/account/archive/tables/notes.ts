import { noteNameSchema } from "@/lib/catalog/rules/names";
import type { TableRules } from "./rule";

export const archived = {
  Note: { checks: { name: noteNameSchema } },
  NoteVersion: { rowsPerRead: 20 },
  Observation: {},
} satisfies TableRules;

export const leftOut = {
  NoteFile: "Describes the files in one data folder.",
};
