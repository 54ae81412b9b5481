import { cn } from "./cn";
import { Modal, type ModalProps } from "./modal";

export function Dialog({ className, ...props }: ModalProps) {
  return (
    <Modal className={cn("inset-4 m-auto h-fit max-h-[88dvh] max-w-md animate-pop", className)} {...props} />
  );
}
