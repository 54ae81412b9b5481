"use client";

import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { gmailConnectPath } from "@/lib/features/mail/contract";
import { DEFAULT_MONTHS, PeriodSelect } from "./period-select";

export function GmailDialog({ trigger }: { trigger: ReactNode }) {
  const [months, setMonths] = useState(DEFAULT_MONTHS);
  return (
    <Dialog
      trigger={trigger}
      title="Connect Gmail"
      description="Keepsake asks Google to read your mail, and for nothing else. Leave the Gmail box ticked."
      footer={
        <Button asChild variant="primary">
          <a href={gmailConnectPath({ months })}>Continue to Google</a>
        </Button>
      }
    >
      <PeriodSelect value={months} onChange={setMonths} allowNone />
    </Dialog>
  );
}
