import type { Day } from "@/lib/base/dates";
import type { User } from "@/lib/platform/db/generated/client";
import type { Message } from "./contract";

export interface Notice {
  /** The same for as long as its cause lasts. It holds only ids. */
  key: string;
  /** Names no shop and no sum. */
  brief: string;
  text: string;
}

/** What there is to tell. It spans the features that come after this one, so the caller supplies it. */
export interface News {
  notices(userId: string): Promise<Notice[]>;
  /** Of the seven days before `monday`. */
  digest(user: User, monday: Day): Promise<Omit<Message, "id">>;
}
