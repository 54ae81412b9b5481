import { buffer } from "node:stream/consumers";
import { exportArchive } from "@/lib/features/account";
import { db } from "@/lib/platform/db";
import { type BenchUser, newUser } from "./client";
import { timed } from "./timing";

/** Seconds until the user's archive, restored into a new account, is memories again and indexed. */
export async function restoreOf(user: BenchUser): Promise<() => Promise<number>> {
  const archive = await buffer(await exportArchive(user.id));
  return async () => {
    const heir = await newUser();
    const { ms } = await timed(async () => {
      await heir.call("POST", "/api/archive", archive);
      await heir.settle();
    });
    const [before, after] = await Promise.all(
      [user, heir].map(({ id }) => db().memory.count({ where: { userId: id } })),
    );
    if (before !== after) throw new Error(`${before} memories were restored as ${after}`);
    return ms / 1000;
  };
}
