"use client";

import { CircleUserRound, Keyboard, LogOut } from "lucide-react";
import { signOut } from "next-auth/react";
import { useState } from "react";
import { toast } from "sonner";
import { useShortcut } from "@/components/hooks/use-shortcut";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Menu, MenuItem, MenuSeparator } from "@/components/ui/menu";
import { ShortcutKeys } from "./shortcut-keys";
import { ShortcutList } from "./shortcut-list";

const leave = () =>
  signOut({ redirectTo: "/" }).catch(() =>
    toast.error("Keepsake could not be reached, so you are still signed in."),
  );

export function AccountMenu({ account }: { account?: string | null }) {
  const [showsShortcuts, setShowsShortcuts] = useState(false);
  useShortcut("?", () => setShowsShortcuts(true), { label: "Show this list" });
  return (
    <>
      <Menu
        align="start"
        trigger={
          <Button variant="ghost" className="gap-2.5 px-3 max-md:order-last md:justify-start">
            <CircleUserRound />
            <span className="truncate max-md:sr-only">{account || "Account"}</span>
          </Button>
        }
      >
        <MenuItem onSelect={() => setShowsShortcuts(true)}>
          <Keyboard />
          Keyboard shortcuts
          <ShortcutKeys keys="?" className="ml-auto pl-3" />
        </MenuItem>
        <MenuSeparator />
        <MenuItem onSelect={leave}>
          <LogOut />
          Sign out
        </MenuItem>
      </Menu>
      <Dialog focusPanel title="Keyboard shortcuts" open={showsShortcuts} onOpenChange={setShowsShortcuts}>
        <ShortcutList />
      </Dialog>
    </>
  );
}
