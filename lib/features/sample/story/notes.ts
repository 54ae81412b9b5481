import type { NoteName } from "@/lib/catalog/rules/names";

/** The lines of each note, by the starter's heading that they go under. */
export const SAMPLE_NOTES: Record<NoteName, Record<string, string[]>> = {
  "Goals.md": {
    Rules: [
      "No more headphones or speakers this year",
      "Sleep on anything over $150",
      "Books are always fine",
    ],
    "Saving for": ["Save $4,000 for a trip to Japan ($2,350 saved so far)"],
    "Working on": ["Training to run a half marathon"],
  },
  "Budget.md": {
    "Fixed costs": ["Rent: $1,450", "Internet and phone: $115"],
    Limits: ["Groceries: $450", "Eating out: $200", "Clothes: $100", "Electronics: $100"],
  },
  "State.md": {
    Income: ["Take-home pay: $4,300 a month"],
    Accounts: ["Checking: $2,180", "Savings: $6,400"],
  },
  "Behavior.md": {
    Triggers: ["I shop after 10 pm", "Flash sales get me every time"],
  },
};
