import { CardList, CardRow } from "@/components/ui/card";
import { Section } from "@/components/ui/section";

const SENT = [
  ["Reading a receipt", "The visible text of one mail that looks like a receipt, with its attached PDFs."],
  ["Forming memories", "A charge's description and amount, and the items of its receipt."],
  [
    "A loyalty scan",
    "The subjects and senders of the mail that it finds, and the text of those that it opens.",
  ],
  [
    "Checkout",
    "The product, price and site, the passages of your notes that bear on it, budget figures and similar purchases.",
  ],
];

const EMBEDDED = [
  "Search and recall",
  "Your notes, the names of things you bought, and what you search for.",
];

export function WhatIsSent({ embeds }: { embeds: boolean }) {
  return (
    <Section title="What is sent to it">
      <CardList>
        {(embeds ? [...SENT, EMBEDDED] : SENT).map(([when, what]) => (
          <CardRow key={when} className="flex-col items-start gap-0.5 sm:flex-row sm:gap-4">
            <p className="shrink-0 font-medium sm:w-40">{when}</p>
            <p className="text-muted">{what}</p>
          </CardRow>
        ))}
      </CardList>
    </Section>
  );
}
