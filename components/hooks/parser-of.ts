import { createParser } from "nuqs/server";
import type { z } from "zod";

/** A value that the API would refuse is treated as absent, so a mistyped address still shows the page. */
export const parserOf = <Value extends string>(schema: z.ZodType<Value | undefined>) =>
  createParser<Value>({
    parse: (text) => schema.safeParse(text.replaceAll("\0", "")).data || null,
    serialize: String,
  });
