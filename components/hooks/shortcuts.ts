export interface Shortcut {
  /** "j", "arrowdown", "?", "mod+k" (⌘ or Ctrl), or a sequence of two such as "g m". */
  keys: string;
  /** Puts it in the list of shortcuts. */
  label?: string;
  /** Lets it work while a sheet or dialog is open. */
  inOverlay?: boolean;
  run: () => void;
}

const SEQUENCE_MS = 1500;
const TYPING = "input, textarea, select, [contenteditable], [role=menu], [role=listbox]";
const OVERLAY = "[role=dialog], [role=alertdialog]";

let shortcuts: Shortcut[] = [];
let started: { stroke: string; at: number } | null = null;

function availableFor(event: KeyboardEvent): Shortcut[] {
  const typing = event.target instanceof Element && event.target.closest(TYPING) !== null;
  const covered = document.querySelector(OVERLAY) !== null;
  return shortcuts.filter(
    ({ keys, inOverlay }) => (!typing || keys.startsWith("mod+")) && (!covered || inOverlay),
  );
}

function onKeyDown(event: KeyboardEvent) {
  // Autofill sends key events that have no key.
  if (!event.key || event.defaultPrevented || event.isComposing || event.altKey) return;
  const stroke = `${event.metaKey || event.ctrlKey ? "mod+" : ""}${event.key.toLowerCase()}`;
  const typed =
    started && event.timeStamp - started.at < SEQUENCE_MS ? `${started.stroke} ${stroke}` : stroke;
  const available = availableFor(event);
  const startsSequence = available.some(({ keys }) => keys.startsWith(`${typed} `));
  started = startsSequence ? { stroke, at: event.timeStamp } : null;

  const match = available.findLast(({ keys }) => keys === typed);
  if (!match) return;
  event.preventDefault();
  match.run();
}

/** One listener serves them all, so that the "c" of "g c" is not also taken for a "c". */
export function addShortcut(shortcut: Shortcut): () => void {
  shortcuts = [...shortcuts, shortcut];
  window.addEventListener("keydown", onKeyDown);
  return () => {
    shortcuts = shortcuts.filter((other) => other !== shortcut);
  };
}

export const listShortcuts = (): Shortcut[] => shortcuts.filter(({ label }) => label);
