import { el } from "./elements";
import { mountOverlay } from "./overlay";

const SHOWN_MS = 5000;
/** A screen reader announces a status only if its text changes after it is on the page. */
const ANNOUNCE_AFTER_MS = 50;

export function showToast(text: string): void {
  const { root, remove } = mountOverlay();
  const toast = el("p", { class: "panel toast", role: "status" });
  root.append(toast);
  setTimeout(() => toast.append(text), ANNOUNCE_AFTER_MS);
  setTimeout(remove, SHOWN_MS);
}
