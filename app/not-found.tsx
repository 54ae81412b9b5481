import type { Metadata } from "next";
import Link from "next/link";
import { Standalone } from "@/components/shell/standalone";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";

export const metadata: Metadata = { title: "Page not found" };

export default function NotFound() {
  return (
    <Standalone>
      <EmptyState
        heading="h1"
        title="No memory of this page"
        description="The address may be mistyped, or what was here has been removed."
      >
        <Button asChild variant="primary">
          <Link href="/memories">Go to Memories</Link>
        </Button>
      </EmptyState>
    </Standalone>
  );
}
