"use client";

import { Ellipsis } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import { type ComponentProps, type ReactNode, useState } from "react";
import { Button } from "./button";
import { cn } from "./cn";

/** A menu opens inside the part of the page that holds its button, where a screen reader expects it. */
const LANDMARK = "[role=dialog], main, header";

interface MenuProps {
  /** Names the default "…" button. */
  label?: string;
  trigger?: ReactNode;
  align?: "start" | "end";
  children: ReactNode;
}

export function Menu({ label = "More", trigger, align = "end", children }: MenuProps) {
  const [button, setButton] = useState<HTMLElement | null>(null);
  return (
    // A modal menu hides the page from screen readers while leaving it focusable.
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild ref={setButton}>
        {trigger ?? (
          <Button variant="ghost" size="icon" aria-label={label}>
            <Ellipsis />
          </Button>
        )}
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal container={button?.closest(LANDMARK)}>
        <DropdownMenu.Content
          align={align}
          sideOffset={6}
          collisionPadding={8}
          className="z-40 max-h-(--radix-dropdown-menu-content-available-height) min-w-48 animate-pop overflow-y-auto rounded-xl border bg-raised p-1 shadow-float outline-none"
        >
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

export function MenuItem({
  danger,
  className,
  ...props
}: ComponentProps<typeof DropdownMenu.Item> & { danger?: boolean }) {
  return (
    <DropdownMenu.Item
      className={cn(
        "flex cursor-pointer items-center gap-2.5 rounded-lg px-2.5 py-2 outline-none select-none data-disabled:opacity-55 [&_svg]:size-4",
        danger
          ? "text-danger data-highlighted:bg-danger-soft"
          : "data-highlighted:bg-sunken [&_svg]:text-subtle",
        className,
      )}
      {...props}
    />
  );
}

export function MenuSeparator() {
  return <DropdownMenu.Separator className="-mx-1 my-1 border-t" />;
}
