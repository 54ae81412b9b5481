import { dueParkedSql, listParked } from "./decisions";

export type CheckoutNeeds = Awaited<ReturnType<typeof listCheckoutNeeds>>;

export async function listCheckoutNeeds(userId: string) {
  return { parked: (await listParked(userId)).filter(({ due }) => due) };
}

/** One distinct text for each row that Needs you shows. */
export const checkoutNeedsSql = (userId: string) => dueParkedSql(userId);
