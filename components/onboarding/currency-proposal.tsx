"use client";

import { useState } from "react";
import { currencyName } from "@/components/account/currency-choices";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { useBrowserCurrency } from "@/components/hooks/use-browser-currency";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";

/** What a new user has. Any other was chosen. */
const FIRST_CURRENCY = "USD";

const choose = (currency: string) => api("/api/account", { method: "PATCH", body: { currency } });

export function CurrencyProposal({ currency }: { currency: string }) {
  const proposed = useBrowserCurrency();
  const [isDeclined, setDeclined] = useState(false);
  const accept = useAction(choose, {
    success: (_, code) => `Your currency is ${code}`,
    undo: () => choose(currency),
  });
  if (!proposed || proposed === currency || currency !== FIRST_CURRENCY || isDeclined) return null;
  return (
    <Notice
      title={`Is your currency the ${currencyName(proposed)}?`}
      className="mb-4"
      action={
        <>
          <Button size="sm" onClick={() => setDeclined(true)}>
            Keep {currency}
          </Button>
          <Button size="sm" variant="primary" pending={accept.pending} onClick={() => accept.run(proposed)}>
            Use {proposed}
          </Button>
        </>
      }
    >
      Your browser suggests it. It is for totals, limits, and files that name no currency.
    </Notice>
  );
}
