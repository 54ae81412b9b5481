import { Check, SearchX, Trash2, Undo2 } from "lucide-react";
import Link from "next/link";
import { DropZone } from "@/components/import/drop-zone";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import type { View } from "./location";

const NOTHING = {
  search: {
    icon: <SearchX />,
    title: "Nothing matches",
    description: "Try fewer words, or part of an order number.",
  },
  review: {
    icon: <Check />,
    title: "Nothing to review",
    description: "When a receipt leaves Keepsake unsure, it waits here.",
  },
  refunds: {
    icon: <Undo2 />,
    title: "No refunds",
    description: "A shop's refund mail shows up here, and comes off what you spent.",
  },
  deleted: {
    icon: <Trash2 />,
    title: "Nothing deleted",
    description: "A purchase that you delete waits here, to be restored or erased for good.",
  },
};

export function NoPurchases({ view, isSearch }: { view: View; isSearch: boolean }) {
  const kind = isSearch ? "search" : view;
  if (kind !== "all" && kind !== "mail") {
    return (
      <Card>
        <EmptyState {...NOTHING[kind]} />
      </Card>
    );
  }
  return (
    <Card>
      <EmptyState
        title="No purchases yet"
        description="Connect your mail to bring in years of receipts, or drop a few saved ones below."
      >
        <Button asChild>
          <Link href="/settings/mail">Connect mail</Link>
        </Button>
      </EmptyState>
      <DropZone />
    </Card>
  );
}
