"use client";

import { signIn } from "next-auth/react";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";

export function GoogleButton() {
  const enter = useAction(() => signIn("google", { redirectTo: "/memories" }));
  return (
    <Button variant="primary" size="lg" pending={enter.pending} onClick={() => enter.run()}>
      Sign in with Google
    </Button>
  );
}
