import Link from "next/link";
import { ActionRow } from "@/components/ui/action-row";
import { Button } from "@/components/ui/button";

export function TidyRow() {
  return (
    <ActionRow title="Say what these merchants are" hint="The largest come first, and each takes one key.">
      <Button size="sm" asChild>
        <Link href="/spending/tidy">Tidy up</Link>
      </Button>
    </ActionRow>
  );
}
