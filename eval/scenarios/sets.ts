import { IMPULSE_GUARD } from "./impulse-guard";
import { LISTED_NOTES } from "./listed-notes";
import { PROSE_NOTES } from "./prose-notes";
import { TABLED_NOTES } from "./tabled-notes";
import { TERSE_NOTES } from "./terse-notes";

/** The sets that the built-in engine was developed on. All but ImpulseGuard's are model-written and model-labelled. */
export const SETS = {
  ImpulseGuard: IMPULSE_GUARD,
  Lists: LISTED_NOTES,
  Tables: TABLED_NOTES,
  Prose: PROSE_NOTES,
  Shorthand: TERSE_NOTES,
};
