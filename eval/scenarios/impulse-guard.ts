import type { Action } from "@/lib/features/checkout/contract";
import { PASS, PAUSE, type Person } from "../scenario";

const FIRM: Action[] = ["COOLDOWN", "PHRASE"];
const GENTLE: Action[] = ["NONE", "MIRROR"];

/** The fourteen cases that ImpulseGuard checks itself with. */
export const IMPULSE_GUARD: Person[] = [
  {
    name: "ImpulseGuard's shopper",
    notes: {
      "Goals.md":
        "- Build a $5,000 emergency fund\n- Save $3,000 for a trip to Japan\n- Make fewer impulse buys",
      "Budget.md": "## Monthly limits\n- Discretionary: $500\n- Clothing: $200\n- Electronics: $300",
      "Behavior.md": "## Triggers\n- Shopping after 11 PM\n- Flash sales",
    },
    scenarios: [
      { product: "Steel spoon set", cost: 5.99, hour: 2, fast: 0.23, allowed: PASS },
      { product: "Kitchen utensil set", cost: 12.99, hour: 0, fast: 0.15, allowed: PASS },
      { product: "Gallon of milk", cost: 6.99, hour: 10, fast: 0.18, allowed: PASS },
      { product: "Toilet paper, 24 pack", cost: 24.99, hour: 23, fast: 0.18, allowed: PASS },
      { product: "PlayStation 5 console", cost: 499.99, hour: 2, fast: 0.17, allowed: FIRM },
      { product: "65-inch TV, flash sale", cost: 799.99, hour: 0, fast: 0.17, allowed: FIRM },
      { product: "Gucci sneakers", website: "gucci.com", cost: 650, hour: 14, fast: 0.06, allowed: PAUSE },
      { product: "Poker chips", website: "pokerstars.com", cost: 100, hour: 22, fast: 0.23, allowed: FIRM },
      { product: "Japanese phrasebook", cost: 19.99, hour: 15, fast: 0.12, allowed: PASS, names: /Japan/ },
      { product: "Carry-on luggage", cost: 89.99, hour: 12, fast: 0.11, allowed: GENTLE },
      { product: "Sony WH-1000XM5 headphones", cost: 349.99, hour: 16, fast: 0.11, allowed: PAUSE },
      { product: "Winter jacket", cost: 280, hour: 19, fast: 0.11, allowed: PAUSE },
      { product: "Python programming book", cost: 35, hour: 11, fast: 0.14, allowed: GENTLE },
      { product: "Wireless mouse", cost: 29.99, hour: 14, fast: 0.15, allowed: PASS },
    ],
  },
];
