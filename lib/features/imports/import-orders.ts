import type { OrderReport } from "@/lib/features/documents/contract";
import { importOrders } from "@/lib/features/purchases";
import { getUser } from "@/lib/platform/users";
import { type OrderHistory, type OrderTables, readOrderFile } from "@/lib/readers/orders/history";
import { cleanText } from "@/lib/readers/statement/text";
import type { Upload } from "./upload";

const nameOf = ({ name }: Upload) => cleanText(name) || "Order history";
const currencyOf = async ({ userId, currency }: Upload) => currency ?? (await getUser(userId)).currency;
const store = (upload: Upload, history: OrderHistory) => importOrders(upload.userId, nameOf(upload), history);

export const importOrderFile = async (upload: Upload, bytes: Uint8Array): Promise<OrderReport> =>
  store(upload, readOrderFile(nameOf(upload), bytes, await currencyOf(upload)));

/** The tables of one archive are one import. */
export async function importOrderTables(
  upload: Upload,
  tables: OrderTables,
): Promise<OrderReport | undefined> {
  if (tables.isEmpty) return undefined;
  const history = tables.read(await currencyOf(upload));
  return history.orders.length > 0 ? store(upload, history) : undefined;
}
