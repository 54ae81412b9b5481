"use client";

import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { CardList, CardRow } from "@/components/ui/card";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { TimeAgo } from "@/components/ui/time-ago";

interface TokenListProps {
  tokens: { id: string; name: string; createdAt: Date; lastUsedAt: Date | null }[];
  /** The word for ending one. */
  verb?: string;
}

export function TokenList({ tokens, verb = "Revoke" }: TokenListProps) {
  const revoke = useAction((id: string) => api(`/api/tokens/${id}`, { method: "DELETE" }));
  if (tokens.length === 0) return null;
  return (
    <CardList>
      {tokens.map(({ id, name, createdAt, lastUsedAt }) => (
        <CardRow key={id}>
          <div className="min-w-0 flex-1">
            <p className="truncate font-medium">{name}</p>
            <p className="text-[0.8125rem] text-subtle">
              Created <TimeAgo date={createdAt} /> ·{" "}
              {lastUsedAt ? (
                <>
                  used <TimeAgo date={lastUsedAt} />
                </>
              ) : (
                "never used"
              )}
            </p>
          </div>
          <ConfirmDialog
            title={`${verb} ${name}?`}
            description="Whatever uses it loses access at once."
            confirmLabel={verb}
            onConfirm={() => revoke.run(id)}
            trigger={
              <Button size="sm" aria-label={`${verb} ${name}`}>
                {verb}
              </Button>
            }
          />
        </CardRow>
      ))}
    </CardList>
  );
}
