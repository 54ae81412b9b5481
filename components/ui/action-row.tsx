import type { ReactNode } from "react";
import { CardRow } from "./card";

interface ActionRowProps {
  title: ReactNode;
  hint: ReactNode;
  /** Takes a line of its own, below the rest. */
  below?: ReactNode;
  /** Buttons, the likeliest last. */
  children?: ReactNode;
}

/** A row of a CardList: words, and what can be done about them. On a phone the buttons wrap together. */
export function ActionRow({ title, hint, below, children }: ActionRowProps) {
  return (
    <CardRow className="flex-wrap">
      <div className="min-w-0 flex-1 basis-56 wrap-anywhere">
        <p className="flex flex-wrap items-center gap-x-2 gap-y-0.5 font-medium">{title}</p>
        <div className="mt-0.5 text-[0.8125rem] text-subtle">{hint}</div>
      </div>
      <div className="ml-auto flex flex-wrap items-center justify-end gap-2 empty:hidden">{children}</div>
      {below && <div className="w-full">{below}</div>}
    </CardRow>
  );
}
