import { redirect } from "next/navigation";
import type { SearchParams } from "nuqs/server";
import { typedIn } from "@/components/ask/location";
import { loadFilters, memoriesPath } from "@/components/memories/search-params";
import { filtersFromWords } from "@/lib/features/memories";
import { requireUser } from "@/lib/platform/auth/session";

export default async function SearchPage({ searchParams }: { searchParams: Promise<SearchParams> }) {
  const params = await searchParams;
  redirect(memoriesPath(await filtersFromWords(await requireUser(), typedIn(params), loadFilters(params))));
}
