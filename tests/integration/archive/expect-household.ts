import { expect } from "vitest";
import { getUser } from "@/lib/platform/users";
import { call, json, type TestUser } from "@/tests/support";
import { HOUSEHOLD_MAIL, hiltonMail } from "@/tests/support/household";

/** The account shows all that `fillHousehold` put into one. None of this depends on today's date. */
export async function expectHousehold(user: TestUser): Promise<void> {
  const list = async (path: string) => (await json(user, `GET /api/${path}`)).items;
  const text = async (path: string) => (await call(user, `GET /api/${path}`)).text();

  const purchases = await list("purchases");
  expect(purchases).toMatchObject([
    { merchant: "Café Zoë", amount: "9.50", description: "Pudding with Imogen", isEdited: true },
    { amount: "69.28", orderId: "FG-20417", items: [{ name: "Copper kettle", price: "64.00" }] },
  ]);
  expect(await text(`emails/${purchases[1].emailId}/raw`)).toBe(String(HOUSEHOLD_MAIL[0]));

  const memories = await list("memories");
  expect(memories).toMatchObject([
    { date: "2026-03-20", amount: "-15.00", category: "gifts", pile: "want" },
    { date: "2026-03-14", amount: "40.00", category: "gifts", pile: "want", description: "Atlas for Imogen" },
    // The café's receipt and its charge were told apart, and the garage was deleted.
    { date: "2026-03-12", amount: "9.50" },
    { date: "2026-03-12", amount: "9.50" },
    {
      date: "2026-03-10",
      amount: "69.28",
      pile: "need",
      purchaseId: purchases[1].id,
      descriptor: "FERNHILL GOODS 8005550142 OR",
    },
  ]);
  expect(await json(user, `GET /api/memories/${memories[0].id}`)).toMatchObject({
    refundOfId: memories[1].id,
  });
  expect(await list("memories?q=teapot")).toContainEqual(
    expect.objectContaining({ amount: "69.28", foundByMeaning: true }),
  );
  expect(await list("bank/imports")).toContainEqual(expect.objectContaining({ name: "march.csv" }));

  const [card] = await list("memberships");
  expect(card).toMatchObject({ hotelBrand: "Hilton", membershipNumber: "738291046", tier: "Gold" });
  // In the fixtures of 0.1.0, it states no balance.
  expect([HOUSEHOLD_MAIL[2], hiltonMail()].map(String)).toContain(
    await text(`emails/${card.sourceEmailId}/raw`),
  );

  expect(await text("notes/Budget.md")).toBe("# Budget\n\n- Marzipan: $30 a month\n");
  expect(await text("notes/Behavior.md")).toContain("Browses lanterns late at night");
  expect(await list("notes/Budget.md/versions")).toMatchObject([{ author: "user" }, { author: "starter" }]);
  expect(await list("decisions")).toMatchObject([
    { product: "Zephyr hammock", amount: "120.00", outcome: "skipped" },
  ]);
  expect(await list("mailboxes")).toMatchObject([{ address: "robin@post.example", health: "reconnect" }]);
  expect(await getUser(user.id)).toMatchObject({ timeZone: "America/Chicago" });
}
