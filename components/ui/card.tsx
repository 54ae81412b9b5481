import type { ComponentProps } from "react";
import { cn } from "./cn";

export const CARD_CLASSES = "min-w-0 rounded-2xl border bg-surface shadow-card";

export function Card({ className, ...props }: ComponentProps<"div">) {
  return <div className={cn(CARD_CLASSES, "p-4 sm:p-5", className)} {...props} />;
}

/** A card of divided rows. */
export function CardList({ className, ...props }: ComponentProps<"ul">) {
  return <ul className={cn(CARD_CLASSES, "divide-y empty:hidden", className)} {...props} />;
}

export function CardRow({ className, ...props }: ComponentProps<"li">) {
  return (
    <li
      className={cn(
        "relative flex items-center gap-3 px-4 py-3 first:rounded-t-[inherit] last:rounded-b-[inherit] sm:px-5",
        className,
      )}
      {...props}
    />
  );
}
