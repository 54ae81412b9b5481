export { filtersOfGroup } from "./group-filters";
export { mostPressingFirst, paceOf } from "./pace";
export { periodBefore, shifted } from "./periods";
export * from "./report-schema";
export type { Suggestion } from "./suggest";
export * from "./usual-schema";
