import { redirect } from "next/navigation";
import { typedIn } from "@/components/ask/location";
import { memoriesPath } from "@/components/memories/search-params";
import { filtersFromWords } from "@/lib/features/memories";
import { requireUser } from "@/lib/platform/auth/session";

export default async function SearchPage({ searchParams }: { searchParams: Promise<{ q?: string }> }) {
  redirect(memoriesPath(await filtersFromWords(await requireUser(), typedIn(await searchParams))));
}
