"use client";

import { LogIn, ScanSearch } from "lucide-react";
import type { ComponentProps } from "react";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { KINDS } from "@/lib/catalog/loyalty/program";
import { gmailConnectPath } from "@/lib/features/mail/contract";
import { requestScan } from "./requests";

type Look = Pick<ComponentProps<typeof Button>, "variant" | "size">;

/** A plain link: it leaves for Google's consent page, and the scan starts on the way back. */
export function LoginAndRun(look: Look) {
  return (
    <Button asChild {...look}>
      <a href={gmailConnectPath({ thenScan: true })}>
        <LogIn /> Login and Run
      </a>
    </Button>
  );
}

export function ScanMyMail(look: Look) {
  const scan = useAction(() => requestScan({ kinds: [...KINDS] }));
  return (
    <Button {...look} pending={scan.pending} onClick={() => scan.run()}>
      <ScanSearch /> Scan my mail
    </Button>
  );
}
