import { cn } from "./cn";
import { Modal, type ModalProps } from "./modal";

/** Slides in from the right on a desktop, and up from the bottom on a phone. */
export function Sheet({ className, ...props }: ModalProps) {
  return (
    <Modal
      focusPanel
      className={cn(
        "max-sm:inset-x-0 max-sm:bottom-0 max-sm:max-h-[92dvh] max-sm:animate-slide-up max-sm:rounded-b-none max-sm:pb-[env(safe-area-inset-bottom)]",
        "sm:inset-y-2 sm:right-2 sm:w-120 sm:animate-slide-left",
        className,
      )}
      {...props}
    />
  );
}
