import type { RowSource, UpgradeStep } from "./step";
import { toFormat2 } from "./to-format-2";

/** The first takes format 1 to 2, and so on. Add one when today's schema would misread an older archive. */
const STEPS: UpgradeStep[] = [toFormat2];

export const FORMAT_VERSION = STEPS.length + 1;

/** The rows of an archive of format `version`, as today's format has them. */
export function upgradeRows(read: RowSource, version: number, steps = STEPS): RowSource {
  return steps.slice(version - 1).reduce<RowSource>((earlier, step) => () => step(earlier), read);
}
