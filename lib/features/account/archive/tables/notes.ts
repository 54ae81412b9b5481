import { z } from "zod";
import { currencySchema } from "@/lib/base/money";
import { noteNameSchema } from "@/lib/catalog/rules/names";
import { datedReadingSchema, readingSchema } from "@/lib/catalog/rules/reading";
import type { TableRules } from "./rule";

export const archived = {
  Note: { checks: { name: noteNameSchema }, omit: ["readWith", "ruleEdition"] },
  NoteVersion: { rowsPerRead: 20 },
  NoteLine: { checks: { currency: currencySchema } },
  Rule: { checks: { reading: readingSchema, earlier: z.array(datedReadingSchema) } },
  Observation: {},
} satisfies TableRules;

export const leftOut = {
  NoteFile: "Describes the files in one data folder.",
};
