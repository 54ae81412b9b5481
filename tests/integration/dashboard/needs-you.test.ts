import { expect, test } from "vitest";
import { dayIn } from "@/lib/base/dates";
import { countNeeds, listNeeds, news } from "@/lib/features/overview";
import { untidyYears } from "@/tests/fixtures/untidy-years";
import { createUser, json, settle } from "@/tests/support";

const idsOf = (records: { id: string }[]) => records.map(({ id }) => id);

test("a first import of years leaves a handful, the largest first, and a whole group can be answered and taken back", async () => {
  const user = await createUser();
  const { mails, statement } = untidyYears(dayIn("UTC"), 51);
  await json(user, "POST /api/import?name=card.csv", statement);
  for (const mail of mails) await json(user, "POST /api/import?name=a.eml", mail);
  await settle(user);

  const { matches, receipts, alerts, oldAlerts, bank } = await listNeeds(user.id);
  expect([matches.count, receipts.count, bank.unreadCount]).toEqual([51, 51, 51]);
  // The oldest is the largest, and the smallest is not listed but is in the sum.
  expect([matches.listed[0]?.amount, matches.listed.at(-1)?.amount]).toEqual(["451.37", "108.37"]);
  expect(matches.sums).toEqual([{ currency: "USD", minor: 51 * 27_637 }]);
  expect([alerts, oldAlerts]).toMatchObject([
    [{ amount: "50.00" }],
    [{ amount: "300.00" }, { amount: "200.00" }],
  ]);
  expect((await news.notices(user.id)).map(({ key }) => key)).toEqual(idsOf(alerts));
  expect(await countNeeds(user.id)).toBe(5);

  await json(user, "PATCH /api/alerts", { ids: idsOf(oldAlerts), status: "dismissed" });
  expect(await countNeeds(user.id)).toBe(4);
  await json(user, "PATCH /api/alerts", { ids: idsOf(oldAlerts), status: "open" });
  expect((await listNeeds(user.id)).oldAlerts).toEqual(oldAlerts);

  const ids = idsOf(receipts.listed);
  await json(user, "PATCH /api/purchases", { ids, changes: { deleted: true } });
  expect((await listNeeds(user.id)).receipts.count).toBe(1);
  await json(user, "PATCH /api/purchases", { ids, changes: { deleted: false } });
  // One with no total cannot be counted, so none is.
  const mixed = [matches.listed[0]?.purchaseId, ids[0]];
  await expect(
    json(user, "PATCH /api/purchases", { ids: mixed, changes: { confirmed: true } }),
  ).rejects.toThrow("no amount");
  expect(await json(user, `GET /api/purchases/${mixed[0]}`)).toMatchObject({ isEdited: false });
  await settle(user);
  expect([(await listNeeds(user.id)).receipts.count, await countNeeds(user.id)]).toEqual([51, 5]);
});
