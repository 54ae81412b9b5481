import { createLoader, parseAsStringLiteral } from "nuqs/server";
import { z } from "zod";
import { parserOf } from "@/components/hooks/parser-of";

const text = parserOf(z.string());

/** Everything that the Receipts page keeps in its URL. */
export const locationParsers = {
  view: parseAsStringLiteral(["all", "review", "refunds", "deleted", "mail"]).withDefault("all"),
  q: text.withDefault(""),
  cursor: text,
  purchase: text,
  mail: text,
};

export const loadLocation = createLoader(locationParsers);

export type View = typeof locationParsers.view.defaultValue;
