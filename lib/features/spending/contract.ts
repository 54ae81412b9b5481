export { paceOf } from "./pace";
export type { Suggestion } from "./suggest";
