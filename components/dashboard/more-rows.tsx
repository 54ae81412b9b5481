"use client";

import { type ReactNode, useState } from "react";

/** A list that shows its first rows, and the rest when asked. */
export function MoreRows({ rows, shown }: { rows: ReactNode[]; shown: number }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <ul className="empty:hidden">{isOpen ? rows : rows.slice(0, shown)}</ul>
      {rows.length > shown && (
        <button
          type="button"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
          className="link self-start text-[0.8125rem]"
        >
          {isOpen ? "Show fewer" : `Show all ${rows.length}`}
        </button>
      )}
    </>
  );
}
