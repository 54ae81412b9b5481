import { expect, it } from "vitest";
import { z } from "zod";
import { parseInput } from "@/lib/platform/http/input";

it.each([
  [z.array(z.null()).max(1000), Array(1001).fill(null), "That is more than the limit of 1,000 items"],
  [z.string().max(3), "four", "That is more than the limit of 3 characters"],
  [z.string().min(1), "", "This cannot be empty"],
  [z.number().max(300_000), 300_001, "This must be at most 300,000"],
  [z.number().positive(), 0, "This must be more than 0"],
  [z.string().min(1, "Give it a name"), "", "Give it a name"],
])("states a broken limit in plain words (%#)", (schema, field, message) => {
  expect(() => parseInput("body", z.object({ field: schema }), { field })).toThrow(`field: ${message}`);
});
