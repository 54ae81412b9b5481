import type { ReactNode } from "react";

/** Questions of one kind, on the Needs you page. */
export interface NeedsGroup {
  title: string;
  description: string;
  rows: ReactNode[];
}
