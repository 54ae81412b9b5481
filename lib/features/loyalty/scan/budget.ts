export const MAX_QUERIES = 5;
/** One is kept for the plan, whose first query finds most numbers, in case a model wastes its own. */
export const MAX_MODEL_QUERIES = MAX_QUERIES - 1;
export const MAX_READS = 10;
export const MAX_PREVIEWS = 20;
/** A brand where nothing was found is worth another search after this long. */
export const DAYS_UNTIL_ANOTHER_TRY = 90;
