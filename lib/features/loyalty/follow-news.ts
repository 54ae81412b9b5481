import { BRANDS, type Brand } from "@/lib/catalog/loyalty/programs";
import { cardNewsReceived, clearCardNews, listCardNews } from "@/lib/features/documents";
import { db, transaction } from "@/lib/platform/db";
import { sendEvent } from "@/lib/platform/jobs";
import { startTurn } from "@/lib/platform/jobs/turn";
import { BATCH_SIZE, readStored, saveStored } from "./read-mail";
import { applyHints, type Find } from "./save-sightings";

const TURN_MS = 20_000;

/** None before the first scan, which reads all that has come by then. */
async function followedBrands(userId: string): Promise<Brand[]> {
  const where = { userId };
  const scans = await db().scan.findMany({ where, select: { brands: true }, distinct: "brands" });
  if (scans.length === 0) return [];
  const cards = await db().membership.findMany({ where, select: { brand: true } });
  const named = new Set([...scans.flatMap(({ brands }) => brands), ...cards.map(({ brand }) => brand)]);
  return BRANDS.filter((brand) => named.has(brand));
}

/** Brings cards up to date with the programs' new mail, for one turn. True when one may have changed. */
export async function followCardNews(userId: string): Promise<boolean> {
  const hasTime = startTurn(TURN_MS);
  const finds: Find[] = [];
  let hasNews = false;
  for (
    let ids = await listCardNews(userId, BATCH_SIZE);
    ids.length > 0;
    ids = await listCardNews(userId, BATCH_SIZE)
  ) {
    if (!hasTime()) {
      await sendEvent(cardNewsReceived, { userId });
      break;
    }
    const brands = await followedBrands(userId);
    const mails = brands.length > 0 ? await readStored(userId, ids, brands) : [];
    await transaction(userId, async (tx) => {
      const saved = await saveStored(tx, userId, mails);
      // Those of earlier batches too, since the newest mail is read before the one that gives the number.
      finds.push(...saved.flatMap((mail) => mail.finds));
      await applyHints(tx, userId, finds);
      await clearCardNews(tx, userId, ids);
      hasNews ||= saved.some(({ finds, report }) => finds.length > 0 || report !== null);
    });
  }
  return hasNews;
}
