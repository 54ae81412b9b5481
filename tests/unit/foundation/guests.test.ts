import { setImmediate } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { admitGuests, asGuest, SharedTransaction, writeUnlessHeld } from "@/lib/platform/db/guests";

function openHost() {
  const host = new SharedTransaction(vi.fn());
  admitGuests();
  return host;
}

test("an import goes on while a guest's write waits for it", async () => {
  const host = openHost();
  let isWritten = false;
  await asGuest(async () => {
    await setImmediate();
    const committed = host.run(async () => {}).then(() => host.close());
    await writeUnlessHeld(async () => {
      await committed;
      isWritten = true;
    });
    expect(isWritten).toBe(true);
  });
});

test("a statement that waited for a guest does not run once its transaction has ended", async () => {
  const host = openHost();
  const statement = vi.fn();
  let refused: Promise<unknown>;
  await asGuest(async () => {
    refused = expect(host.run(statement)).rejects.toThrow("has ended");
    await host.close();
  });
  await refused;
  expect(statement).not.toHaveBeenCalled();
});
