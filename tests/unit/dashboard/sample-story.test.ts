import { expect, test } from "vitest";
import { addDays, monthOf } from "@/lib/base/dates";
import { findPlans } from "@/lib/features/alerts/subscriptions/find-plans";
import { sampleCharges } from "@/lib/features/sample/story/card";

const DAYS = ["2027-01-01", "2027-03-12", "2027-03-31", "2028-02-29"];

test.each(DAYS)(
  "loaded on %s, the sample fills twelve months up to that day and shows a price rise",
  (today) => {
    const charges = sampleCharges(today);
    expect(charges[0]?.day).toBe(today);
    expect(new Set(charges.map(({ day }) => monthOf(day).from)).size).toBe(12);
    expect(charges.every(({ day }) => day > addDays(today, -366))).toBe(true);

    const payments = charges.filter(({ descriptor }) => descriptor === "NETFLIX.COM").reverse();
    const history = { merchant: "Netflix", currency: "USD", category: "subscriptions", payments } as const;
    expect(findPlans(history, today)).toMatchObject([{ prices: [{ minor: 1549 }, { minor: 1799 }] }]);
  },
);
