import type { NeedsGroup } from "@/components/needs/group";
import type { CheckoutNeeds } from "@/lib/features/checkout";
import { ChargedRow } from "./charged-row";
import { parkedRows } from "./parked-rows";

export const checkoutGroups = ({ parked, charged }: CheckoutNeeds): NeedsGroup[] => [
  {
    title: "Parked",
    description: "You set these aside at checkout, and the wait is over.",
    rows: parkedRows(parked),
  },
  {
    title: "Did you buy it after all?",
    description:
      "The shop charged about the price of something you skipped. Until you say, it is out of Not spent.",
    rows: charged.map((question) => (
      <ChargedRow key={`${question.decision.id} ${question.charge.id}`} {...question} />
    )),
  },
];
