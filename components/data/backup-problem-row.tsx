import Link from "next/link";
import { ActionRow } from "@/components/ui/action-row";
import { Button } from "@/components/ui/button";

export function BackupProblemRow({ problem }: { problem: string }) {
  return (
    <ActionRow title="No good backup is being made" hint={problem}>
      <Button asChild size="sm">
        <Link href="/settings/data">See backups</Link>
      </Button>
    </ActionRow>
  );
}
