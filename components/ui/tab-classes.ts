/** Shared by tabs that switch a panel and by those that are links. */
export const TAB_LIST_CLASSES =
  "flex gap-5 overflow-x-auto shadow-[inset_0_-1px_var(--color-line)] [scrollbar-width:none]";

export const TAB_CLASSES =
  "flex h-10 shrink-0 items-center gap-1.5 border-b-2 border-transparent font-medium whitespace-nowrap text-subtle -outline-offset-2 transition-colors hover:text-ink data-[state=active]:border-ink data-[state=active]:text-ink";
