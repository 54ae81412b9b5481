export { SAMPLE_CURRENCY } from "./story/types";
