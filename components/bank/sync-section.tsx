import { Button } from "@/components/ui/button";
import { CardList } from "@/components/ui/card";
import { Section } from "@/components/ui/section";
import type { ConnectionView } from "@/lib/features/bank/contract";
import { ConnectionRow } from "./connection-row";
import { TokenDialog } from "./token-dialog";

export function SyncSection({ connections }: { connections: ConnectionView[] }) {
  const isFirst = connections.length === 0;
  return (
    <Section
      title="Bank sync"
      description="Transactions arrive by themselves, a few times a day. What your files have brought counts once."
      actions={
        <TokenDialog
          trigger={
            <Button variant={isFirst ? "primary" : undefined}>
              {isFirst ? "Connect a bank" : "Add a connection"}
            </Button>
          }
        />
      }
    >
      {!isFirst && (
        <CardList aria-label="Bank connections">
          {connections.map((connection) => (
            <ConnectionRow key={connection.id} connection={connection} listsAccounts />
          ))}
        </CardList>
      )}
    </Section>
  );
}
