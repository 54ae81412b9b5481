import { Skeleton, SkeletonList } from "@/components/ui/skeleton";

export default function Loading() {
  return (
    <>
      <Skeleton className="h-10 w-48 max-sm:mb-6" />
      <Skeleton className="mt-3 mb-8 h-4 w-72 max-sm:hidden" />
      <SkeletonList rows={6} />
    </>
  );
}
