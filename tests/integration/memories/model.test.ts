import { expect, test } from "vitest";
import { retryStuckTasks } from "@/lib/platform/jobs/tasks";
import { LOCAL_MODEL, type ModelRequest } from "@/tests/stand-ins/model";
import { createUser, json, settle, withModel } from "@/tests/support";
import { addReceipt, importRows, linesOf, memoriesOf } from "./support";

const isForming = ({ fields }: ModelRequest) => fields.includes("memories");

function word({ prompt }: ModelRequest) {
  const memories = JSON.parse(prompt).map(({ number, merchant }) => ({
    number,
    description: `Something nice from ${merchant}`,
    category: "gifts",
  }));
  return { json: { memories } };
}

test("charges are worded twenty at a time, and each merchant once", async () => {
  const model = await withModel(word);
  const user = await createUser();
  const shops = [..."abcde"].flatMap((first) => [..."abcde"].map((second) => `Quill${first}${second}`));
  await importRows(
    user,
    shops.flatMap((shop) => [`2026-03-14,${shop},-4.50`, `2026-03-15,${shop},-6.00`]),
  );
  const memories = await memoriesOf(user);
  expect(memories).toHaveLength(50);
  for (const { merchant, ...memory } of memories) {
    expect(memory).toMatchObject({
      description: `Something nice from ${merchant}`,
      category: "gifts",
      engine: LOCAL_MODEL,
    });
  }
  await importRows(user, ["2026-04-14,Quillaa,-9.00"]);
  expect((await memoriesOf(user))[0].engine).toBe(LOCAL_MODEL);
  expect(model.requests.map(({ prompt }) => JSON.parse(prompt).length)).toEqual([20, 5]);
});

test("the prompt carries the receipt's items, description and story", async () => {
  const model = await withModel(word);
  const user = await createUser();
  await addReceipt(user, ["2026-03-14", "Fernwood", 2500, "Beeswax candle"]);
  await settle(user);
  expect(JSON.parse(model.requests[0].prompt)[0].receipt).toEqual({
    items: [{ name: "Beeswax candle", quantity: 1 }],
    description: "An order from Fernwood",
    emailContext: "Picked up at the Elm Street branch.",
  });
});

test("while the model fails the total is whole, and trying again words the memory", async () => {
  let isDown = true;
  await withModel((request) => (isDown ? { status: 500 } : word(request)));
  const user = await createUser();
  await importRows(user, ["2026-03-14,STARBUCKS,-4.50"]);
  expect(await settle(user)).toMatchObject({ failed: 1 });
  expect(await memoriesOf(user)).toMatchObject([
    { amount: "4.50", description: "Coffee at Starbucks", engine: "built-in" },
  ]);

  isDown = false;
  await retryStuckTasks(user.id);
  expect(await linesOf(user)).toEqual(["4.50 Something nice from Starbucks"]);
});

test("the model picks among doubtful charges, and what it cannot tell goes to review, asked once", async () => {
  const model = await withModel((request) => {
    if (isForming(request)) return word(request);
    return { json: { charge: request.prompt.includes("Fernwood") ? 1 : null } };
  });
  const user = await createUser();
  await addReceipt(user, ["2026-03-14", "Fernwood", 2500]);
  await addReceipt(user, ["2026-03-14", "Marlowe", 4000]);
  await importRows(user, ["2026-03-15,PAYPAL INST XFER,-25.00", "2026-03-15,PAYPAL INST XFER,-40.00"]);
  expect((await memoriesOf(user)).map(({ amount, basis }) => `${amount} ${basis}`).sort()).toEqual([
    "25.00 model",
    "40.00 charge",
  ]);
  expect((await json(user, "GET /api/matches")).items).toMatchObject([{ merchant: "Marlowe" }]);
  expect(model.requests.filter((request) => !isForming(request))).toHaveLength(2);
});

test("a receipt that the model has read costs no second call", async () => {
  const model = await withModel(word);
  const user = await createUser();
  const read = {
    engine: LOCAL_MODEL,
    description: "Beeswax candle from Fernwood",
    reading: { category: "home" },
  };
  await addReceipt(user, ["2026-03-14", "Fernwood", 2500, "Beeswax candle"], read);
  expect(await memoriesOf(user)).toMatchObject([
    { description: read.description, category: "home", engine: LOCAL_MODEL },
  ]);
  expect(model.requests).toEqual([]);
});

test("the question about a doubtful pair tells how the receipt was paid", async () => {
  const model = await withModel((request) =>
    isForming(request) ? word(request) : { json: { charge: null } },
  );
  const user = await createUser();
  await addReceipt(user, ["2026-03-14", "Fernwood", 2500], { processor: "PayPal", otherNames: ["Elm Yard"] });
  await importRows(user, ["2026-03-15,PAYPAL *JMKHOLDINGS,-25.00"]);
  await settle(user);
  expect(JSON.parse(model.requests.find((request) => !isForming(request)).prompt).receipt).toMatchObject({
    paidThrough: "PayPal",
    otherNames: "Elm Yard",
    emailContext: "Picked up at the Elm Street branch.",
  });
});
