import type { DecisionView } from "@/lib/features/checkout/contract";
import { ParkedRow } from "./parked-row";

/** A row for each line. */
export const parkedRows = (parked: DecisionView[]) =>
  parked.flatMap((decision) =>
    decision.lines.map((line) => (
      <ParkedRow key={`${decision.id} ${line.position}`} decision={decision} line={line} />
    )),
  );
