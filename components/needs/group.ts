import type { ReactNode } from "react";
import type { Money } from "@/lib/base/money";

/** Like questions that make one entry of Needs you, however many they are. */
export interface Bundle {
  count: number;
  /** Names them, such as "12 receipts". */
  summary: string;
  /** How many of them are not in the rows yet. */
  unlisted?: number;
  /** Buttons that answer many at once. */
  answers?: ReactNode;
}

/** Questions of one kind, on the Needs you page. `countNeeds` counts each row, or else the bundle. */
export interface NeedsGroup {
  title: string;
  description: string;
  rows: ReactNode[];
  bundle?: Bundle;
  /** Set-up that is missing, and that these questions show the use of. */
  offer?: { href: string; text: string };
  /** The money that they are about. */
  stake?: Money[];
}
