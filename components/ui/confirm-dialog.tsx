"use client";

import { type SubmitEvent, useState } from "react";
import { Button } from "./button";
import { Dialog } from "./dialog";
import type { ModalProps } from "./modal";

interface ConfirmDialogProps extends Omit<ModalProps, "footer" | "role"> {
  confirmLabel: string;
  variant?: "danger" | "primary";
  disabled?: boolean;
  /** The dialog closes when this settles, unless it gives false, as a failed `useAction` does. */
  onConfirm: () => unknown;
}

export function ConfirmDialog({
  confirmLabel,
  variant = "danger",
  disabled,
  onConfirm,
  open,
  onOpenChange,
  children,
  ...props
}: ConfirmDialogProps) {
  const [ownOpen, setOwnOpen] = useState(false);
  const [pending, setPending] = useState(false);

  function setOpen(next: boolean) {
    setOwnOpen(next);
    onOpenChange?.(next);
  }

  async function confirm() {
    setPending(true);
    try {
      if ((await onConfirm()) !== false) setOpen(false);
    } finally {
      setPending(false);
    }
  }

  function confirmByEnter(event: SubmitEvent) {
    event.preventDefault();
    if (!disabled && !pending) void confirm();
  }

  return (
    <Dialog
      role="alertdialog"
      open={open ?? ownOpen}
      onOpenChange={setOpen}
      footer={
        <>
          <Button onClick={() => setOpen(false)}>Cancel</Button>
          <Button variant={variant} pending={pending} disabled={disabled} onClick={confirm}>
            {confirmLabel}
          </Button>
        </>
      }
      {...props}
    >
      {children && (
        <form onSubmit={confirmByEnter}>
          {children}
          {/* Without one, Enter does nothing in a form of several fields. */}
          <button type="submit" hidden />
        </form>
      )}
    </Dialog>
  );
}
