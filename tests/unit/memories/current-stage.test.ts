import { expect, test } from "vitest";
import { currentStage } from "@/components/memories/current-stage";

const forming = { unread: 12, matching: null, unworded: 0, isStuck: false };
const mailbox = (checked: number, total: number, isRunning = true) => ({
  backfill: { checked, total, kept: 0, isRunning },
});

test("mail that is yet to be fetched is what is left, across mailboxes", () => {
  expect(currentStage(forming, [mailbox(100, 4000), mailbox(50, 200), mailbox(9, 9, false)])).toMatchObject({
    detail: "4,050 to go",
    value: 150,
    max: 4200,
  });
  expect(currentStage(forming, [mailbox(100, 4000), mailbox(0, 0)])?.max).toBeUndefined();
  expect(currentStage(forming, [mailbox(9, 9, false), { backfill: null }])?.detail).toBe("12 to go");
});
