"use client";

import { KeyRound } from "lucide-react";
import { useState } from "react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { CopyField } from "@/components/ui/copy-field";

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

export function PairingCode() {
  const [code, setCode] = useState<string | null>(null);
  const make = useAction(
    () => api<{ code: string }>("/api/extension/pairings", { body: { name: browserName() } }),
    {
      onSuccess: (reply) => setCode(reply.code),
    },
  );

  if (!code) {
    return (
      <Button pending={make.pending} onClick={() => make.run()}>
        <KeyRound />
        Make a pairing code
      </Button>
    );
  }
  return (
    <>
      <CopyField value={code} label="pairing code" />
      <p role="status" className="text-[0.8125rem] text-subtle">
        It is shown this once. Keep it as you would a password.
      </p>
    </>
  );
}
