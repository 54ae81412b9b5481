import { cn } from "./cn";
import { Modal, type ModalProps } from "./modal";

export function Dialog({ className, ...props }: ModalProps) {
  return (
    <Modal
      className={cn(
        "top-1/2 left-1/2 max-h-[88dvh] w-[calc(100%-2rem)] max-w-md -translate-1/2 animate-pop",
        className,
      )}
      {...props}
    />
  );
}
