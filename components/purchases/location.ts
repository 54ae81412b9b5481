import { createLoader, parseAsString, parseAsStringLiteral } from "nuqs/server";

/** Everything that the Purchases page keeps in its URL. */
export const locationParsers = {
  view: parseAsStringLiteral(["all", "review", "refunds", "mail"]).withDefault("all"),
  q: parseAsString.withDefault(""),
  cursor: parseAsString,
  purchase: parseAsString,
  mail: parseAsString,
};

export const loadLocation = createLoader(locationParsers);

export type View = typeof locationParsers.view.defaultValue;
