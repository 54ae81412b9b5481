import { CardList, CardRow } from "./card";
import { cn } from "./cn";

export function Skeleton({ className }: { className?: string }) {
  return <div aria-hidden className={cn("animate-pulse rounded-md bg-sunken", className)} />;
}

export function SkeletonList({ rows }: { rows: number }) {
  return (
    <div role="status" aria-label="Loading">
      <CardList aria-hidden>
        {[...Array(rows).keys()].map((row) => (
          <CardRow key={row} className="h-16">
            <Skeleton className="size-7 rounded-full" />
            <div className="flex-1 space-y-2">
              <Skeleton className={cn("h-3.5", row % 2 ? "w-2/5" : "w-3/5")} />
              <Skeleton className="h-3 w-1/4" />
            </div>
            <Skeleton className="h-3.5 w-14" />
          </CardRow>
        ))}
      </CardList>
    </div>
  );
}
