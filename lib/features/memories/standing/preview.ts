import { type CategoryKey, survivorOf } from "@/lib/catalog/user-categories";
import { db } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";
import { yieldToRequests } from "@/lib/platform/jobs/yield-to-requests";
import { listCategories } from "../categories/list";
import type { ChoicePreview, NewChoice, Pile } from "../contract";
import { conditionOf } from "../filters";
import { type StoredEdit, saidIn } from "../shown/edits";
import type { Part } from "../shown/parts";
import { EDITS_AS_JSON } from "../store/edits";
import { viewsOf } from "../view";
import { holdsFor } from "./apply";
import { keysOfName } from "./manage";

const ROWS_PER_READ = 2000;
const EXAMPLES = 5;

interface Candidate {
  id: string;
  merchant: string;
  merchantKey: string;
  descriptor: string | null;
  accountId: string | null;
  minor: number;
  currency: string;
  parts: Part[] | null;
}

interface Current {
  id: string;
  merchant: string;
  category: CategoryKey;
  isMixed: boolean;
  pile: Pile | null;
  tags: string[];
  edits: StoredEdit[];
}

function wouldChange({ name, category, pile, tag, isUncounted }: NewChoice["set"], memory: Current): boolean {
  const said = saidIn(memory.edits);
  return Boolean(
    (name && name !== memory.merchant) ||
      (category && !said.category && !said.split && (memory.isMixed || category !== memory.category)) ||
      (pile && !said.pile && pile !== memory.pile) ||
      (tag && said.tags.get(tag) !== false && !memory.tags.includes(tag)) ||
      (isUncounted && !memory.edits.some(({ field }) => field === "counting")),
  );
}

/** What a standing choice would do to the memories there are. It changes nothing. */
export async function previewChoice(userId: string, { when, set }: NewChoice): Promise<ChoicePreview> {
  const merchantKeys = when.merchant ? await keysOfName(db(), userId, when.merchant) : [];
  const category = set.category && survivorOf(await listCategories(userId), set.category);
  const choice = { when, set, merchantKeys, at: 0 };
  const narrowed = conditionOf(userId, {
    merchant: when.merchant ?? undefined,
    account: when.accountId ?? undefined,
  });
  const changed: string[] = [];
  let matched = 0;
  let after: string | undefined;
  do {
    await yieldToRequests();
    const rows = await db().$queryRaw<Candidate[]>`
      SELECT id, merchant, "merchantKey", descriptor, "accountId", "amountMinor"::float8 AS minor, currency::text, parts
      FROM "Memory" m WHERE ${narrowed} ${after ? Prisma.sql`AND id < ${after}` : Prisma.empty}
      ORDER BY id DESC LIMIT ${ROWS_PER_READ}`;
    after = rows[ROWS_PER_READ - 1]?.id;
    const ids = rows
      .filter((row) => {
        const texts = [row.descriptor, row.merchant, ...(row.parts ?? []).map(({ name }) => name)];
        return holdsFor(choice, { ...row, merchantKeys: [row.merchantKey], texts });
      })
      .map(({ id }) => id);
    if (ids.length === 0) continue;
    const current = await db().$queryRaw<Current[]>`
      SELECT id, merchant, category, "isMixed", pile::text, tags, ${EDITS_AS_JSON} AS edits
      FROM "Memory" m WHERE id IN (${Prisma.join(ids)}) ORDER BY date DESC`;
    matched += ids.length;
    changed.push(
      ...current.filter((memory) => wouldChange({ ...set, category }, memory)).map(({ id }) => id),
    );
  } while (after);
  return { matched, changed: changed.length, examples: await viewsOf(userId, changed.slice(0, EXAMPLES)) };
}
