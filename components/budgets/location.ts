import { createLoader } from "nuqs/server";
import { parserOf } from "@/components/hooks/parser-of";
import { type Day, daySchema } from "@/lib/base/dates";

/** `month` is any day in the month that is shown. */
export const loadLocation = createLoader({ month: parserOf(daySchema) });

export const budgetsPath = (month: Day): string => `/spending/budgets?month=${month}`;
