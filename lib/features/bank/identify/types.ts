import type { Labelled } from "../labels";
import type { Stretch } from "../overlap/stretches";
import type { Row, StoredRow } from "../row";

/** What a sync knows and a file does not. */
export interface Feed {
  /** The posting days that were asked for. */
  days: Stretch;
  listsHolds: boolean;
  /** Where the connection's other accounts are. */
  otherAccountIds: string[];
}

/** What one file has for one account. */
export interface FilePart {
  name: string;
  layout: string;
  rows: Row[];
  voided: Row[];
  period: Stretch;
  /** A file lists all that happened in its period. A script sends what it likes, unless it states a period. */
  isComplete: boolean;
  fingerprint: string;
  /** What the file, or else its name, calls the account. */
  label: string | null;
  isLabelInFile: boolean;
  typedName: string | null;
  /** The account as the user named it in a budgeting app. */
  title?: string;
  feed?: Feed;
}

export interface EarlierImport extends Stretch, Pick<FilePart, "name" | "layout" | "label" | "typedName"> {
  fingerprint: string | null;
}

/** An account, with its complete imports and its rows from around the file's days. */
export interface Candidate extends Labelled {
  id: string;
  mayBe: string[];
  imports: EarlierImport[];
  rows: StoredRow[];
  /** Of its rows in the month before the file and the month after, where the file could be its next. */
  nearbyDescriptions: string[];
}
