import { rateLimit } from "./rate-limit";

/** More than a folder of small mails reaches when its files are sent one after another. */
export const WRITES_PER_MINUTE = 20_000;

export const countWrite = (userId: string): Promise<void> =>
  rateLimit({ name: "imports and changes", key: userId, perMinute: WRITES_PER_MINUTE });
