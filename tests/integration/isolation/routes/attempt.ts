import type { Access } from "@/lib/platform/http/authenticate";

/** The ids of the owner's records, by name. */
export type Ids = Record<string, string>;

export interface Attempt {
  /** "user" unless it is said. */
  access?: Access;
  /** What fills the path's [parameters]. An id's name stands for the owner's record. */
  params?: string[];
  query?: (ids: Ids) => string;
  headers?: Record<string, string>;
  body?: (ids: Ids) => unknown;
  /** What the owner is answered. Another user gets the same, unless `stranger` says otherwise. */
  status: number;
  stranger?: number;
  /** Something private in the owner's reply, which proves that a leak would be seen. */
  shows?: string;
}

export const list = (shows: string): Attempt => ({ status: 200, shows });
export const record = (id: string, status: number, more?: Partial<Attempt>): Attempt => ({
  params: [id],
  status,
  stranger: 404,
  ...more,
});
export const sending = (status: number, body: unknown): Attempt => ({ status, body: () => body });
/** These want a secret of their own, for which no user's token or session stands in. */
export const guarded = (status: number, more?: Partial<Attempt>): Attempt => ({
  access: "public",
  status,
  ...more,
});

export type Routes = Record<string, Attempt>;
