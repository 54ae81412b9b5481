// The answers are worked out from the sample's story, with none of the code that the tools use.
import { addDays, type Day, monthOf } from "@/lib/base/dates";
import { sampleCharges } from "@/lib/features/sample/story/card";

export interface Question {
  question: string;
  /** A right answer holds this. */
  answer: string;
  /** A call whose result holds it too, which shows that the question can be answered. */
  call: [tool: string, input: object];
}

const SHOPS: [name: string, descriptor: string][] = [
  ["Trader Joe's", "TRADER JOE"],
  ["Safeway", "SAFEWAY"],
  ["Chipotle", "CHIPOTLE"],
  ["Shell", "SHELL OIL"],
  ["Walgreens", "WALGREENS"],
  ["Netflix", "NETFLIX"],
  ["Spotify", "SPOTIFY"],
];

export function questionsOn(today: Day): Question[] {
  const charges = sampleCharges(today);
  const lastMonth = monthOf(today, -1);
  const spent = (isWanted: (charge: (typeof charges)[number]) => boolean) =>
    (charges.filter(isWanted).reduce((sum, { minor }) => sum + minor, 0) / 100).toFixed(2);
  const at = (...names: string[]) =>
    spent(({ descriptor }) => names.some((name) => descriptor.includes(name)));
  const ask = (question: string, answer: string, tool: string, input = {}): Question => ({
    question,
    answer,
    call: [tool, input],
  });
  return [
    ...SHOPS.map(([merchant, text]) =>
      ask(`How much have I spent at ${merchant} in all?`, at(text), "sum_spending", { merchant }),
    ),
    ...SHOPS.filter(([merchant]) => merchant !== "Walgreens").map(([merchant, text]) =>
      ask(
        `What did ${merchant} cost me last month?`,
        spent(
          ({ descriptor, day }) => descriptor.includes(text) && day >= lastMonth.from && day <= lastMonth.to,
        ),
        "sum_spending",
        { merchant, ...lastMonth },
      ),
    ),
    // The scratching post came in an order from Amazon.
    ask("What has the cat cost me in all?", (Number(at("CHEWY")) + 32.99 * 1.08).toFixed(2), "sum_spending", {
      category: "pets",
    }),
    ask("How much have I spent on coffee in all?", at("LARKSPUR"), "sum_spending", { category: "coffee" }),
    // The vegetables were paid in cash.
    ask(
      "How much have I spent on groceries in all?",
      (Number(at("TRADER JOE", "SAFEWAY")) + 14).toFixed(2),
      "sum_spending",
      {
        category: "groceries",
      },
    ),
    ask(
      "What did everything tagged seattle trip cost?",
      spent(({ tag }) => tag === "seattle trip"),
      "sum_spending",
      { tag: "seattle trip" },
    ),
    ask("What did I pay for the Bose headphones, with tax?", at("BESTBUY"), "search_purchases", {
      query: "headphones",
    }),
    ask("Where did I buy my running shoes?", "REI", "search_purchases", { query: "running shoes" }),
    ask("Where did the cordless drill come from?", "Home Depot", "search_purchases", { query: "drill" }),
    ask("On what day did I order the faucet? Answer as YYYY-MM-DD.", addDays(today, -1), "search_purchases", {
      query: "faucet",
    }),
    ask("What did the tyres at Les Schwab cost?", at("LES SCHWAB"), "search_purchases", {
      query: "Les Schwab",
    }),
    ask("What does Netflix cost now?", "17.99", "list_subscriptions"),
    ask("What did Netflix cost before its price rose?", "15.49", "list_subscriptions"),
    ask("What does Spotify come to in a year?", (11.99 * 12).toFixed(2), "list_subscriptions"),
    ask("Is a refund missing? For how much?", (21.99 * 1.08).toFixed(2), "list_alerts"),
    ask("Which shop charged me twice?", "Home Depot", "list_alerts"),
    ask("What will the yoga trial cost once it ends?", "14.99", "list_alerts"),
    ask("What is my monthly limit for groceries?", "450", "read_budget"),
    ask("What is my status with Marriott?", "Gold", "list_loyalty_programs"),
  ];
}
