import { FIRST } from "./first";
import { FOURTH } from "./fourth";
import { IMPULSE_GUARD } from "./impulse-guard";
import { SECOND } from "./second";
import { THIRD } from "./third";

/** All but ImpulseGuard's are model-written and model-labelled. */
export const SETS = {
  ImpulseGuard: IMPULSE_GUARD,
  "First set": FIRST,
  "Second set": SECOND,
  "Third set": THIRD,
  "Fourth set": FOURTH,
};
