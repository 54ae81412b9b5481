import { expect, test } from "vitest";
import { db } from "@/lib/platform/db";
import { createUser } from "@/tests/support";
import { importRows, memoriesOf } from "./support";

test("a rule under the bank's spelling holds for the tidied name, in every branch", async () => {
  const user = await createUser();
  await db().merchantRule.create({
    data: { userId: user.id, merchantKey: "schnucksladue", category: "gifts" },
  });
  await importRows(user, [
    "2026-03-02,SCHNUCKS LADUE SAINT LOUIS MO,-18.50",
    "2026-03-03,SCHNUCKS ARSENAL SAINT LOUIS MO,-12.50",
    "2026-03-04,DIERBERGS LADUE SAINT LOUIS MO,-9.00",
  ]);
  const shown = (await memoriesOf(user)).map(({ merchant, category }) => `${merchant} ${category}`);
  expect(shown.sort()).toEqual(["Dierbergs groceries", "Schnucks gifts", "Schnucks gifts"]);
  expect(await memoriesOf(user, "merchant=Schnucks")).toHaveLength(2);
});
