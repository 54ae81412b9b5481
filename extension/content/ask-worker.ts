import type { Message, Replies } from "../messages";

/** Null when there is no answer, as in a page that has outlived an update of the extension. */
export async function askWorker<M extends Message>(message: M): Promise<Replies[M["type"]] | null> {
  try {
    return (await chrome.runtime.sendMessage(message)) ?? null;
  } catch {
    return null;
  }
}
