import { currencyOfLocale } from "@/lib/base/currencies";
import { useHydrated } from "./use-hydrated";

/** The currency of the browser's locale. Null on the server, and where the locale suggests none. */
export function useBrowserCurrency(): string | null {
  if (!useHydrated()) return null;
  try {
    return currencyOfLocale(navigator.language);
  } catch {
    // Some systems give a name that is no language tag, such as "en-US@posix".
    return null;
  }
}
