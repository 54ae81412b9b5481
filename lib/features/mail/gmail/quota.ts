import { setTimeout } from "node:timers/promises";
import { processWide } from "@/lib/base/process-wide";

/** Google allows 6,000 units a user a minute. The rest is room for requests that arrive late. */
const UNITS_PER_WINDOW = { foreground: 5_800, background: 4_500 };
const WINDOW_MS = 61_000;

const windows = processWide("gmail-quota", () => new Map<string, { at: number; units: number }[]>());

/** Waits until a call of this cost fits in the account's last minute, and books it. */
export async function spendQuota(
  account: string,
  units: number,
  { signal, isBackground }: { signal?: AbortSignal; isBackground?: boolean },
): Promise<void> {
  const ceiling = UNITS_PER_WINDOW[isBackground ? "background" : "foreground"];
  for (;;) {
    const now = Date.now();
    const recent = (windows.get(account) ?? []).filter(({ at }) => at > now - WINDOW_MS);
    const [oldest] = recent;
    if (!oldest || recent.reduce((sum, entry) => sum + entry.units, units) <= ceiling) {
      windows.set(account, [...recent, { at: now, units }]);
      return;
    }
    await setTimeout(oldest.at + WINDOW_MS - now, undefined, { signal });
  }
}
