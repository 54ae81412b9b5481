"use client";

import { RotateCw } from "lucide-react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import type { SourceView } from "@/lib/features/purchases/contract";

const STATUSES = {
  waiting: { tone: "accent", label: "Waiting" },
  held: { tone: "warning", label: "Waiting for your yes" },
  read: { tone: "positive", label: "Read" },
  not_a_purchase: { tone: "neutral", label: "Not a purchase" },
  failed: { tone: "danger", label: "Failed" },
} as const;

export function StatusBadge({ status }: { status: SourceView["fate"] }) {
  return <Badge tone={STATUSES[status].tone}>{STATUSES[status].label}</Badge>;
}

export function ReadAgainButton({ mail, size }: { mail: SourceView; size?: "sm" }) {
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
