/** Shared by inputs and selects. Their text is 16 px on a phone, or iOS zooms in on focus. */
export const CONTROL_CLASSES =
  "h-9 w-full min-w-0 rounded-lg border border-line-strong border-b-control bg-surface px-3 text-base text-ink transition-colors placeholder:text-subtle hover:border-control focus-visible:-outline-offset-1 disabled:opacity-55 aria-invalid:border-danger sm:text-sm pointer-coarse:h-10";
