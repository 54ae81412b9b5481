import { expect, onTestFinished, test } from "vitest";
import { refreshRates } from "@/lib/features/spending";
import { db } from "@/lib/platform/db";
import { memoriesOf } from "@/tests/integration/memories/support";
import { startEcb } from "@/tests/stand-ins/ecb";
import { createUser, json } from "@/tests/support";
import { addOrder, groupsOf, MIXED, reportOf } from "./support";

const HISTORY = "Date,USD,JPY,RUB,\n2026-03-09,1.5,150,N/A,\n2026-03-06,1.25,200,N/A,\n";

test("currencies are added at the day's rate only once that is turned on", async () => {
  const bank = await startEcb(HISTORY);
  const user = await createUser();
  onTestFinished(async () => {
    await json(user, "PATCH /api/account", { convertsCurrencies: false });
    await db().exchangeRates.deleteMany();
  });

  await addOrder(user, ["2026-03-06", "Quillon", 1000], {});
  await addOrder(user, ["2026-03-08", "Amazon", 10_001], MIXED, { currency: "EUR" });
  await addOrder(user, ["2026-03-09", "Tarnwick", 3000], {}, { currency: "JPY" });
  await addOrder(user, ["2026-03-09", "Veldt", 50_000], {}, { currency: "RUB" });
  await addOrder(user, ["2026-06-01", "Oxbury", 700], {}, { currency: "EUR" });
  const abroad =
    "Date,Description,Amount,Currency,Original amount,Original currency\n2026-03-09,MARLOCK,-4.00,EUR,-5.55,USD";
  await json(user, "POST /api/import?name=abroad.csv&spending=negative", abroad);
  const stored = await memoriesOf(user);
  await refreshRates();
  expect([bank.requests, (await reportOf(user)).approximate]).toEqual([0, false]);

  await json(user, "PATCH /api/account", { convertsCurrencies: true });
  const report = await reportOf(user, "by=merchant");
  expect(Object.fromEntries(report.groups.map(({ label, amount }) => [label, amount]))).toEqual({
    Amazon: "125.01",
    Tarnwick: "30.00",
    Quillon: "10.00",
    Marlock: "5.55",
  });
  expect(report).toMatchObject({ currency: "USD", total: "170.56", approximate: true, apart: { length: 2 } });
  expect(await groupsOf(user)).toEqual({
    pets: "62.51",
    electronics: "43.75",
    books: "18.75",
    shopping: "40.00",
    other: "5.55",
  });
  expect(await reportOf(user, "currency=EUR")).toMatchObject({ total: "111.01", approximate: false });
  await refreshRates();
  expect([bank.requests, await memoriesOf(user)]).toEqual([1, stored]);
});
