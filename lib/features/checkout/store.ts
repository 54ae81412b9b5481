import { randomUUID } from "node:crypto";
import { classifyProduct } from "@/lib/catalog/products/classify";
import type { Tx } from "@/lib/platform/db";
import type { AnalyzeRequest } from "./contract";
import type { Line, Purchase } from "./evidence/facts";
import { keyWordsOf } from "./evidence/key-words";
import type { Judgement } from "./verdict/decide";

/** A version 7 UUID, since the history is ordered by id. */
function newId(): string {
  const time = Date.now().toString(16).padStart(12, "0");
  return `${time.slice(0, 8)}-${time.slice(8)}-7${randomUUID().slice(15)}`;
}

/** Only a web address is kept, because the Checkout page links to it. */
const linkOf = (...addresses: (string | null | undefined)[]): string | null =>
  addresses.find((address) => address && /^https?:\/\//i.test(address) && URL.canParse(address)) ?? null;

/** "An order from shop.example" names no product. */
function namesSomething({ name }: Line, host: string): boolean {
  const rest = name.replace(host, "");
  return keyWordsOf(rest).size > 0 || classifyProduct(rest) !== null;
}

export type DecisionRow = ReturnType<typeof decisionRow>;

export function decisionRow(
  userId: string,
  request: AnalyzeRequest,
  purchase: Purchase,
  judgement: Judgement,
) {
  const { confidence: _, ...verdict } = judgement;
  const id = newId();
  const url = linkOf(request.url, request.website);
  const decision = {
    ...verdict,
    id,
    userId,
    product: purchase.title,
    website: purchase.host,
    url,
    amountMinor: purchase.total.minor,
    currency: purchase.total.currency,
    date: purchase.day,
    hour: purchase.hour ?? 0,
    isFromSample: false,
    createdAt: new Date(),
  };
  const lines = purchase.lines.map((line, position) => {
    const item = request.items?.[position];
    return {
      decisionId: id,
      position,
      name: line.name,
      isNamed: Boolean(item?.name) || namesSomething(line, purchase.host),
      category: line.product?.category ?? null,
      url: linkOf(item?.url, url),
      quantity: item?.quantity ?? 1,
      amountMinor: line.amount.minor,
      wasPassed: line.isPassed ?? false,
      dismissedIds: [],
    };
  });
  return { decision, lines };
}

/** One statement, because a shopper is waiting and Prisma would make five. A column left out is null. */
export async function storeDecision(client: Tx, { decision, lines }: DecisionRow): Promise<void> {
  await client.$executeRaw`
    WITH stored AS (
      INSERT INTO "Decision"
      SELECT * FROM jsonb_populate_record(NULL::"Decision", ${JSON.stringify(decision)}::text::jsonb))
    INSERT INTO "DecisionLine"
    SELECT * FROM jsonb_populate_recordset(NULL::"DecisionLine", ${JSON.stringify(lines)}::text::jsonb)`;
}
