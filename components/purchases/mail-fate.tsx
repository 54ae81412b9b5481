"use client";

import { RotateCw } from "lucide-react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { type MailFate } from "@/lib/features/purchases/contract";

const FATES = {
  waiting: { tone: "accent", label: "Waiting" },
  held: { tone: "warning", label: "Waiting for your yes" },
  read: { tone: "positive", label: "Read" },
  not_a_purchase: { tone: "neutral", label: "Not a purchase" },
  failed: { tone: "danger", label: "Failed" },
} as const;

export function FateBadge({ fate }: Pick<MailFate, "fate">) {
  return <Badge tone={FATES[fate].tone}>{FATES[fate].label}</Badge>;
}

export function ReadAgainButton({ mail, size }: { mail: MailFate; size?: "sm" }) {
  const readAgain = useAction(() => api(`/api/emails/${mail.id}/read-again`, { method: "POST" }), {
    success: "Reading it again",
  });
  return (
    <Button
      size={size}
      className="relative"
      pending={readAgain.pending}
      disabled={mail.fate === "waiting"}
      onClick={() => readAgain.run()}
    >
      <RotateCw />
      Read again
    </Button>
  );
}
