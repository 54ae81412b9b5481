"use client";

import { Check, Copy } from "lucide-react";
import { type ComponentProps, useEffect, useState } from "react";
import { toast } from "sonner";
import { Button } from "./button";

const CONFIRMATION_MS = 1800;

interface CopyButtonProps extends Omit<ComponentProps<typeof Button>, "value" | "onClick"> {
  value: string;
  /** The accessible name when there are no children, such as "Copy membership number". */
  label?: string;
}

export function CopyButton({ value, label = "Copy", children, ...props }: CopyButtonProps) {
  const [copied, setCopied] = useState(false);

  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(value);
      setCopied(true);
    } catch {
      toast.error("The browser would not copy that. Select the text and copy it yourself.");
    }
  }

  return (
    <>
      <Button
        {...(children ? {} : { variant: "ghost", size: "icon", "aria-label": label })}
        onClick={copy}
        {...props}
      >
        {copied ? <Check className="animate-pop" /> : <Copy />}
        {children}
      </Button>
      <span aria-live="polite" className="sr-only">
        {copied && "Copied"}
      </span>
    </>
  );
}
