"use client";

import { Search } from "lucide-react";
import { useRouter } from "next/navigation";
import { Dialog } from "radix-ui";
import { useState } from "react";
import { useShortcut } from "@/components/hooks/use-shortcut";
import { Button } from "@/components/ui/button";
import { ModalPanel } from "@/components/ui/modal";
import { CommandList } from "./command-list";
import { ShortcutKeys } from "./shortcut-keys";

export function CommandPalette({ canAsk }: { canAsk: boolean }) {
  const router = useRouter();
  const [open, setOpen] = useState(false);
  useShortcut("mod+k", () => setOpen(!open), { label: "Search or go to a page", inOverlay: true });

  function go(href: string) {
    setOpen(false);
    router.push(href);
  }

  return (
    <Dialog.Root open={open} onOpenChange={setOpen}>
      <Dialog.Trigger asChild>
        <Button
          variant="ghost"
          className="gap-2.5 px-3 font-normal max-md:order-1 md:border md:bg-surface md:pr-1.5 md:pl-2.5 md:text-subtle md:shadow-card"
        >
          <Search />
          <span className="max-md:sr-only">Jump to…</span>
          <ShortcutKeys keys="mod+k" className="ml-auto max-md:hidden" />
        </Button>
      </Dialog.Trigger>
      <ModalPanel
        aria-describedby={undefined}
        className="inset-x-3 top-3 mx-auto max-w-xl animate-pop sm:top-[14dvh]"
      >
        <Dialog.Title className="sr-only">Command palette</Dialog.Title>
        <CommandList canAsk={canAsk} onGo={go} />
      </ModalPanel>
    </Dialog.Root>
  );
}
