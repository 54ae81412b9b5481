"use client";

import { RotateCw } from "lucide-react";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";

export interface PageErrorProps {
  error: Error & { digest?: string };
  retry: () => void;
}

export function PageError({ error, retry }: PageErrorProps) {
  return (
    <EmptyState
      heading="h1"
      title="This page did not load"
      description={
        <>
          What you saved is untouched. Try again, and check that Keepsake and its database are running.
          {error.digest && (
            <>
              {" "}
              The server’s log has the cause under <code className="code">{error.digest}</code>.
            </>
          )}
        </>
      }
    >
      <Button variant="primary" onClick={() => retry()}>
        <RotateCw />
        Try again
      </Button>
    </EmptyState>
  );
}
