import { ARCHIVED, type TableRule } from "../tables";
import { FORMAT_1_TABLES } from "./format-1";
import type { RowSource, UpgradeStep } from "./step";
import { toFormat2 } from "./to-format-2";

export interface Format {
  version: number;
  tables: Record<string, TableRule>;
}

interface EarlierFormat {
  /** The newest migration of a database whose rows are in this format. */
  lastMigration: string;
  tables: Format["tables"];
  upgrade: UpgradeStep;
}

/** From format 1 on. Add one when today's schema would misread an older archive. */
const EARLIER_FORMATS: EarlierFormat[] = [
  { lastMigration: "20261225151725_cut_offs_and_deleted_notes", tables: FORMAT_1_TABLES, upgrade: toFormat2 },
];
const STEPS = EARLIER_FORMATS.map(({ upgrade }) => upgrade);

export const FORMAT_VERSION = EARLIER_FORMATS.length + 1;
export const CURRENT_FORMAT: Format = { version: FORMAT_VERSION, tables: ARCHIVED };

/** The format of a database whose newest migration is this one. */
export function formatAt(migration: string): Format {
  const index = EARLIER_FORMATS.findIndex(({ lastMigration }) => migration <= lastMigration);
  const earlier = EARLIER_FORMATS[index];
  return earlier ? { version: index + 1, tables: earlier.tables } : CURRENT_FORMAT;
}

/** The rows of an archive of format `version`, as today's format has them. */
export function upgradeRows(read: RowSource, version: number, steps = STEPS): RowSource {
  return steps.slice(version - 1).reduce<RowSource>((earlier, step) => () => step(earlier), read);
}
