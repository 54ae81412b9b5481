import { rateLimit } from "@/lib/http/rate-limit";

/** More than a folder of small mails reaches when its files are sent one after another. */
export const IMPORTS_PER_MINUTE = 20_000;

export const countImport = (userId: string): Promise<void> =>
  rateLimit({ name: "imports", key: userId, perMinute: IMPORTS_PER_MINUTE });
