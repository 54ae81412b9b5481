import { noteNameSchema } from "@/lib/catalog/rules/names";
import type { Source } from "@/lib/catalog/rules/types";
import { findCardForSite } from "@/lib/features/loyalty";
import { bankCoverage } from "@/lib/features/memories";
import { getUnderstanding, listObservations } from "@/lib/features/notes";
import { budgetStatus } from "@/lib/features/spending";
import { hasModel } from "@/lib/platform/ai/engine";
import type { User } from "@/lib/platform/db/generated/client";
import { log } from "@/lib/platform/log";
import { embedQuery, type Hit, searchChunks } from "@/lib/platform/recall/search";
import { getUser } from "@/lib/platform/users";
import type { AnalyzeRequest } from "../contract";
import { loadBackground } from "./background";
import type { Background, Facts, Purchase } from "./facts";
import { withGuessedFamily } from "./guess-family";
import { listPast, loadHits, loadSameKinds } from "./load-past";
import { hostOf, inOwnCategory, readPurchase } from "./purchase";
import { clip } from "./wording";

/** The rest of a long title is search keywords, which blur the embedding and slow it. */
const QUERY_TITLE_LENGTH = 70;
const CLOSEST = { note: 3, purchase: 5 };
/** A provider that is slow to embed may use this share of the time, and leaves the rest to the verdict. */
const EMBEDDING_SHARE = 0.3;
const LEAST_EMBEDDING_MS = 500;

interface CheckoutRequest {
  userId: string;
  request: AnalyzeRequest;
  deadline: number;
}

export const queryOf = ({
  product,
  cost,
  website,
}: Pick<AnalyzeRequest, "product" | "cost" | "website">): string =>
  `${clip(product, QUERY_TITLE_LENGTH)} $${cost} ${hostOf(website)}`;

/** Null when it fails: the analysis then goes on with what the notes and the indexes say. */
async function retrieve({ userId, request, deadline }: CheckoutRequest) {
  const waitMs = Math.max(LEAST_EMBEDDING_MS, Math.round((deadline - Date.now()) * EMBEDDING_SHARE));
  try {
    const query = await embedQuery({ userId, text: queryOf(request), signal: AbortSignal.timeout(waitMs) });
    const hits = await searchChunks({ userId, query, limits: CLOSEST, sourcesPerText: 3 });
    return {
      query,
      notes: hits.filter(({ kind }) => kind === "note"),
      purchases: hits.filter(({ kind }) => kind === "purchase"),
    };
  } catch (err) {
    log.warn({ err, userId }, "retrieval failed at checkout");
    return null;
  }
}

function toSnippet({ text, sourceIds }: Hit): Source[] {
  const note = noteNameSchema.safeParse(sourceIds[0]).data;
  return note ? [{ note, text }] : [];
}

async function lookUp(user: User, purchase: Purchase) {
  const { id: userId } = user;
  const notes = await getUnderstanding(userId);
  const [budget, coverage, sameKinds, card, observations, background] = await Promise.all([
    budgetStatus({ userId, day: purchase.day, notes }),
    bankCoverage(user),
    loadSameKinds(userId, purchase.lines),
    findCardForSite({ userId, website: purchase.host }),
    hasModel() ? listObservations(userId) : [],
    hasModel() ? loadBackground(userId, purchase.day) : undefined,
  ]);
  return {
    notes,
    budget,
    sameKinds,
    background,
    observations: observations.map(({ text }) => text),
    ...coverage,
    membership: card && { program: card.programName, number: card.membershipNumber, tier: card.tier },
  };
}

interface Known {
  facts: Facts;
  observations: string[];
  background?: Background;
}

export async function gatherFacts(asked: CheckoutRequest): Promise<Known> {
  const { userId, request } = asked;
  // Started first, so that the indexed queries run while the embedding is computed on its own thread.
  const retrieval = retrieve(asked);
  const user = await getUser(userId);
  const purchase = readPurchase(request, user);
  const { sameKinds, observations, background, ...known } = await lookUp(user, purchase);
  const retrieved = await retrieval;
  const guessed = retrieved ? await withGuessedFamily(purchase, retrieved.query) : purchase;
  const facts = {
    ...known,
    purchase: inOwnCategory(guessed, known.notes),
    past: listPast(sameKinds, await loadHits(userId, retrieved?.purchases ?? [], sameKinds)),
    snippets: retrieved?.notes.flatMap(toSnippet) ?? [],
    retrievalFailed: retrieved === null,
  };
  return { facts, observations, background };
}
