import { EIGHTH } from "./eighth";
import { FIFTH } from "./fifth";
import { FIRST } from "./first";
import { FOURTH } from "./fourth";
import { IMPULSE_GUARD } from "./impulse-guard";
import { NINTH } from "./ninth";
import { SECOND } from "./second";
import { SEVENTH } from "./seventh";
import { SIXTH } from "./sixth";
import { TENTH } from "./tenth";
import { THIRD } from "./third";

/** All but ImpulseGuard's are model-written and model-labelled. */
export const SETS = {
  ImpulseGuard: IMPULSE_GUARD,
  "First set": FIRST,
  "Second set": SECOND,
  "Third set": THIRD,
  "Fourth set": FOURTH,
  "Fifth set": FIFTH,
  "Sixth set": SIXTH,
  "Seventh set": SEVENTH,
  "Eighth set": EIGHTH,
  "Ninth set": NINTH,
  "Tenth set": TENTH,
};
