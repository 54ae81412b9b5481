import { UserCache } from "@/lib/platform/users/user-cache";
import { NONE } from "./contract";
import { memoriesVersion } from "./store/state";
import { sumMemories } from "./sums";

const tagCache = new UserCache<string[]>();

/** The tags in use, by name. */
export async function listTags(userId: string): Promise<string[]> {
  return tagCache.get(userId, [await memoriesVersion(userId)], async () => {
    const tags = (await sumMemories(userId, {}, ["tag"])).flatMap(({ keys }) => keys);
    return [...new Set(tags)].filter((tag) => tag !== NONE).sort();
  });
}
