import { z } from "zod";
import { defineEvent } from "@/lib/platform/jobs";

/** A model's verdict came with a `memory_update`, which is on the decision. */
export const verdictObserved = defineEvent("checkout/verdict-observed", { decisionId: z.string() });

export const outcomesChanged = defineEvent("checkout/outcomes-changed");
