import type { NeedsGroup } from "@/components/needs/group";
import type { CheckoutNeeds } from "@/lib/features/checkout";
import { ParkedRow } from "./parked-row";

export const checkoutGroups = ({ parked }: CheckoutNeeds): NeedsGroup[] => [
  {
    title: "Parked",
    description: "You set these aside at checkout, and the wait is over.",
    rows: parked.map((decision) => <ParkedRow key={decision.id} decision={decision} />),
  },
];
