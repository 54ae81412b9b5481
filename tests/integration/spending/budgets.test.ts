import { expect, it } from "vitest";
import { dayIn, monthOf, toDbDate } from "@/lib/base/dates";
import { listBudgets, suggestLimitsFor } from "@/lib/features/spending/budget";
import { db } from "@/lib/platform/db";
import { call, createUser, json, settle } from "@/tests/support";

const today = dayIn("UTC");
const monthsAgo = (count: number) => monthOf(today, -count).from;

async function shopper() {
  const user = await createUser();
  const rows = [
    `${monthsAgo(2)},BEST BUY #0421,60.00,`,
    `${monthsAgo(1)},BEST BUY #0421,106.40,`,
    `${monthsAgo(1)},STARBUCKS STORE 12,9.00,`,
    `${today},STARBUCKS STORE 12,12.00,`,
    `${today},BEST BUY #0421,5.00,`,
  ];
  await json(user, "POST /api/import?name=card.csv", ["Date,Description,Debit,Credit", ...rows].join("\n"));
  await settle(user);
  return user;
}

it("proposes the average of whole months, for any name and period", async () => {
  const user = await shopper();
  const usual = (query: string) => json(user, `GET /api/spending/usual?${query}`);
  expect(await usual("name=gadgets")).toEqual({ usual: "83.20", proposed: "85.00", currency: "USD" });
  expect(await usual("name=Best Buy&period=year")).toMatchObject({ usual: "998.40", proposed: "1000.00" });
  expect(await usual("name=Total&except=electronics")).toMatchObject({ usual: "4.50" });
  expect(await usual("name=Books")).toMatchObject({ usual: "0.00", proposed: null });
  expect((await call(user, "GET /api/spending/usual?name=")).status).toBe(422);

  await json(user, "POST /api/rules", { kind: "limit", name: "Electronics", amount: "85" });
  expect(await usual("name=Everything else")).toMatchObject({ usual: "4.50" });
  expect(await suggestLimitsFor({ userId: user.id, currency: "USD", day: today })).toMatchObject([
    { label: "Coffee" },
  ]);
});

it.each(["a form", "its line"])(
  "lists those over first, and keeps past months when a limit is changed by %s",
  async (way) => {
    const user = await shopper();
    await json(user, "PUT /api/notes/Budget.md", "- Electronics: $100, rolls over\n- Coffee: $10\n");
    await db().noteLine.updateMany({
      where: { note: { userId: user.id } },
      data: { writtenOn: toDbDate(monthsAgo(2)) },
    });
    const [{ id }] = (await json(user, "GET /api/rules")).items;
    for (const amount of ["900", "200"]) {
      if (way === "a form") await json(user, `PATCH /api/rules/${id}`, { amount });
      else
        await json(
          user,
          "PUT /api/notes/Budget.md",
          `- Electronics: $${amount}, rolls over\n- Coffee: $10\n`,
        );
    }

    const left = (minor: number) => ({ left: { minor } });
    expect(await listBudgets({ userId: user.id, day: today, today, first: monthsAgo(2) })).toMatchObject([
      { position: 1, status: left(-200), past: [left(1000), left(100)] },
      {
        position: 0,
        status: { limit: { ruleId: id }, carried: { minor: 3360 }, ...left(22860) },
        past: [left(4000), left(3360)],
      },
    ]);
    const request = { product: "Webcam", cost: 110, website: "shop.example", hour: 14, p_impulse_fast: 0 };
    expect((await json(user, "POST /api/analyze", request)).reasoning).toContain("$228.60 left");
  },
);
