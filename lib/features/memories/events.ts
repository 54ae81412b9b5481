import { defineEvent } from "@/lib/platform/jobs";

/** Some memories have only their built-in wording, and a model is set. */
export const wordingWanted = defineEvent("memories/wording-wanted");

/** Some doubtful pairs have not been put to the model. */
export const doubtsRaised = defineEvent("memories/doubts-raised");

export const purchasesArrived = defineEvent("memories/purchases-arrived");

export const memoriesSorted = defineEvent("memories/sorted");
