import { createLoader, parseAsBoolean, parseAsString } from "nuqs/server";
import { parserOf } from "@/components/hooks/parser-of";
import { type Day, daySchema } from "@/lib/base/dates";

export const HISTORY_ID = "history";

/** `skipped` is a day of the month whose skipped things are listed. */
export const loadLocation = createLoader({
  cursor: parseAsString,
  skipped: parserOf(daySchema),
  replay: parseAsBoolean.withDefault(false),
});

/** Opens with the replay, already run. */
export const REPLAY_PATH = "/checkout?replay=true";

/** The address of the decisions behind a month's "not spent". */
export const skippedPath = (day: Day) => `/checkout?skipped=${day}#${HISTORY_ID}`;
