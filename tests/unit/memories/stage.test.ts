import { expect, test } from "vitest";
import { stageOf } from "@/lib/features/memories/stage";

const IDLE = { unread: 0, matching: null, unworded: 0, isStuck: false };

test("a long import is counted in bank rows, and its last few rows yield to other work", () => {
  expect(stageOf({ ...IDLE, unread: 3, matching: { done: 3200, total: 8000 } })).toEqual({
    label: "Forming memories",
    detail: "3,200 so far, from 8,000 bank rows",
    value: 3200,
    max: 8000,
  });
  expect(stageOf({ ...IDLE, unread: 3, matching: { done: 7990, total: 8000 } })).toEqual({
    label: "Reading receipts",
    detail: "3 to go",
  });
  expect(stageOf(IDLE)).toBeNull();
});
