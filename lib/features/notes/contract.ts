export {
  describeCoverage,
  describeGoal,
  describeLeft,
  describeRate,
  describeRule,
  describeTrigger,
} from "./describe";
export type { Draft } from "./draft";
