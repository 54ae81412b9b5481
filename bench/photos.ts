import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import sharp from "sharp";
import { db } from "@/lib/platform/db";
import { IDLE_MS } from "@/lib/readers/picture/picture-process";
import { printReceipt } from "@/tests/fixtures/purchases/paper";
import type { BenchUser } from "./client";
import { analyzeDuring } from "./figures";

const PHOTOS = 20;
const ITEMS = 25;
const TICKS_A_SECOND = 100;

/** A supermarket's receipt, a little askew, at a phone's 12 megapixels. */
async function photoOf(round: number): Promise<Buffer> {
  const items = Array.from({ length: ITEMS }, (_, index) => `GROCERY ITEM ${index} | 2.00`);
  const total = `${2 * ITEMS}.00`;
  const rows = [
    "FERN MARKET",
    `03/10/2026 10:${10 + round}`,
    ...items,
    `TOTAL | ${total}`,
    `VISA | ${total}`,
  ];
  return sharp(await printReceipt(rows))
    .rotate(2, { background: "grey" })
    .resize(3000, 4000, { fit: "contain" })
    .jpeg()
    .toBuffer();
}

/** The CPU time of this process's children that have ended. Only Linux tells it. */
function childSeconds(): number {
  if (process.platform !== "linux") return Number.NaN;
  const [user, system] = readFileSync("/proc/self/stat", "utf8")
    .replace(/.*\) /, "")
    .split(" ")
    .slice(13, 15);
  return (Number(user) + Number(system)) / TICKS_A_SECOND;
}

export async function measurePhotos(user: BenchUser) {
  const photos = await Promise.all(Array.from({ length: PHOTOS }, (_, round) => photoOf(round)));
  const before = childSeconds();
  const busy = await analyzeDuring(user, async () => {
    for (const photo of photos) await user.call("POST", "/api/import?name=photo.jpg", photo);
    await user.settle();
  });
  const read = await db().purchaseContext.count({
    where: { userId: user.id, origin: "paper", status: "active" },
  });
  if (read !== PHOTOS) throw new Error(`${PHOTOS} photos became ${read} purchases`);
  await setTimeout(IDLE_MS + 1000);
  return { analysisMs: busy.ms, cpuSeconds: (childSeconds() - before) / PHOTOS };
}
