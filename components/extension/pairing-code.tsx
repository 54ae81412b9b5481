"use client";

import { KeyRound } from "lucide-react";
import { useRouter } from "next/navigation";
import { useEffect, useState } from "react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { CopyField } from "@/components/ui/copy-field";
import { Notice } from "@/components/ui/notice";

interface Pairing {
  id: string;
  code: string;
}

const POLL_MS = 2000;

// In order: Edge also calls itself Chrome, and Android calls itself Linux.
const BROWSERS = { "Edg/": "Edge", "OPR/": "Opera", "Chrome/": "Chrome" };
const SYSTEMS = {
  Windows: "Windows",
  Macintosh: "macOS",
  CrOS: "ChromeOS",
  Android: "Android",
  Linux: "Linux",
};

/** "Chrome on macOS", to tell paired browsers apart. */
function browserName(): string {
  const find = (names: Record<string, string>) =>
    Object.entries(names).find(([mark]) => navigator.userAgent.includes(mark))?.[1];
  return [find(BROWSERS) ?? "Browser", find(SYSTEMS)].filter(Boolean).join(" on ");
}

/** `usedIds` are the pairings that an extension has used. */
export function PairingCode({ usedIds }: { usedIds: string[] }) {
  const router = useRouter();
  const [pairing, setPairing] = useState<(Pairing & { wasUsed?: true }) | null>(null);
  const make = useAction(() => api<Pairing>("/api/extension/pairings", { body: { name: browserName() } }), {
    onSuccess: setPairing,
  });
  const isWaiting = pairing !== null && !usedIds.includes(pairing.id);
  if (pairing && !isWaiting && !pairing.wasUsed) setPairing({ ...pairing, wasUsed: true });
  // It was used and is gone, so it was revoked, and its code is no good.
  if (isWaiting && pairing.wasUsed) setPairing(null);

  // The code is pasted in another tab, so this one has to ask.
  useEffect(() => {
    if (!isWaiting) return;
    const timer = setInterval(() => !document.hidden && router.refresh(), POLL_MS);
    return () => clearInterval(timer);
  }, [isWaiting, router]);

  if (pairing && !isWaiting) return <Notice tone="positive">This browser is paired.</Notice>;
  if (!pairing) {
    return (
      <Button pending={make.pending} onClick={() => make.run()}>
        <KeyRound />
        Make a pairing code
      </Button>
    );
  }
  return (
    <>
      <CopyField value={pairing.code} label="pairing code" />
      <p role="status" className="text-[0.8125rem] text-subtle">
        It is shown this once. Keep it as you would a password.
      </p>
    </>
  );
}
