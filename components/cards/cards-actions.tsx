"use client";

import { Download, Mail, Plus } from "lucide-react";
import Link from "next/link";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import type { MailToScan } from "@/lib/features/loyalty";
import { CardDialog } from "./card-dialog";
import { LoginAndRun, ScanMyMail } from "./scan-buttons";

interface CardsActionsProps {
  mail: MailToScan;
  hasCards: boolean;
  offersScan: boolean;
}

export function CardsActions({ mail, hasCards, offersScan }: CardsActionsProps) {
  const [isAdding, setIsAdding] = useState(false);
  return (
    <>
      {hasCards && (
        <Button asChild variant="ghost">
          <a href="/api/memberships/export" download>
            <Download /> <span className="max-sm:sr-only">Export CSV</span>
          </a>
        </Button>
      )}
      <Button onClick={() => setIsAdding(true)}>
        <Plus /> <span className={offersScan ? "max-sm:sr-only" : undefined}>Add card</span>
      </Button>
      {offersScan && mail.canLogIn && <LoginAndRun variant={mail.hasMail ? "secondary" : "primary"} />}
      {offersScan && mail.hasMail && <ScanMyMail variant="primary" />}
      {offersScan && !mail.hasMail && !mail.canLogIn && (
        <Button asChild variant="primary">
          <Link href="/settings/mail">
            <Mail /> Connect mail
          </Link>
        </Button>
      )}
      {isAdding && <CardDialog onClose={() => setIsAdding(false)} />}
    </>
  );
}
