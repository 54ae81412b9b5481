"use client";

import { signIn } from "next-auth/react";
import type { ComponentProps } from "react";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";

export function GoogleButton({ returnTo, ...props }: { returnTo: string } & ComponentProps<typeof Button>) {
  const enter = useAction(() => signIn("google", { redirectTo: returnTo }));
  return <Button {...props} pending={enter.pending} onClick={() => enter.run()} />;
}
