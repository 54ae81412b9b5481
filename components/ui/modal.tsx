"use client";

import { X } from "lucide-react";
import { Dialog } from "radix-ui";
import { type ComponentProps, type ReactNode, useRef } from "react";
import { Button } from "./button";
import { cn } from "./cn";

/** A toast's Undo is outside the modal, but pressing it should not close the modal. */
function ignoreToasts(event: Event) {
  if (event.target instanceof Element && event.target.closest("[data-sonner-toaster]"))
    event.preventDefault();
}

interface ModalPanelProps extends ComponentProps<typeof Dialog.Content> {
  /** Focuses the panel, not its first field, which would raise a phone's keyboard over what is to be read. */
  focusPanel?: boolean;
  /** The id of what takes the focus on closing, if that is not what had it before. */
  returnFocusTo?: string;
}

/** The backdrop and the floating panel under every sheet, dialog and palette. */
export function ModalPanel({ focusPanel, returnFocusTo, className, ...props }: ModalPanelProps) {
  // Radix returns focus only to its own trigger, and many modals are opened by a URL or a key.
  const opener = useRef<Element | null>(null);

  function takeFocus(event: Event) {
    opener.current = document.activeElement;
    if (!focusPanel || !(event.target instanceof HTMLElement)) return;
    event.preventDefault();
    event.target.focus();
  }

  function returnFocus() {
    const target = (returnFocusTo && document.getElementById(returnFocusTo)) || opener.current;
    if (target instanceof HTMLElement) target.focus();
  }

  return (
    <Dialog.Portal>
      <Dialog.Overlay className="fixed inset-0 z-40 animate-fade bg-stone-950/30 backdrop-blur-[2px] dark:bg-black/55" />
      <Dialog.Content
        className={cn(
          "fixed z-40 flex flex-col overflow-hidden rounded-2xl border bg-surface shadow-float outline-none",
          className,
        )}
        onInteractOutside={ignoreToasts}
        onOpenAutoFocus={takeFocus}
        onCloseAutoFocus={returnFocus}
        {...props}
      />
    </Dialog.Portal>
  );
}

export interface ModalProps extends Pick<ModalPanelProps, "focusPanel" | "returnFocusTo" | "className"> {
  title: ReactNode;
  description?: ReactNode;
  /** A button that opens it. Leave it out to control the modal with `open`. */
  trigger?: ReactNode;
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
  /** Buttons, which stay in view while the body scrolls. */
  footer?: ReactNode;
  role?: "dialog" | "alertdialog";
  children?: ReactNode;
}

export function Modal({
  title,
  description,
  trigger,
  open,
  onOpenChange,
  footer,
  role = "dialog",
  children,
  ...panel
}: ModalProps) {
  return (
    <Dialog.Root open={open} onOpenChange={onOpenChange}>
      {trigger && <Dialog.Trigger asChild>{trigger}</Dialog.Trigger>}
      <ModalPanel role={role} {...panel} {...(description ? {} : { "aria-describedby": undefined })}>
        <div className="p-5 pr-14 pb-4 sm:pt-6 sm:pl-6">
          <Dialog.Title className="font-display text-2xl leading-7 tracking-tight">{title}</Dialog.Title>
          {description && (
            <Dialog.Description className="mt-1.5 text-muted">{description}</Dialog.Description>
          )}
        </div>
        {children && (
          <div className="min-h-0 flex-1 overflow-y-auto overscroll-contain px-5 pt-1 pb-6 sm:px-6">
            {children}
          </div>
        )}
        {footer && (
          <div className="flex flex-wrap items-center justify-end gap-2 border-t bg-canvas/60 px-5 py-3.5 sm:px-6">
            {footer}
          </div>
        )}
        <Dialog.Close asChild>
          <Button
            variant="ghost"
            size="icon"
            aria-label="Close"
            className="absolute top-4 right-3 sm:top-5 sm:right-4"
          >
            <X />
          </Button>
        </Dialog.Close>
      </ModalPanel>
    </Dialog.Root>
  );
}
