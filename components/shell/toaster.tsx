import { Toaster as Sonner } from "sonner";

/** Clears the bottom bar on a phone. */
const OFFSET = { bottom: "var(--toast-bottom)" };

export function Toaster() {
  return (
    <Sonner
      position="bottom-center"
      className="[--toast-bottom:calc(4.5rem+env(safe-area-inset-bottom))] md:[--toast-bottom:1.5rem]"
      offset={OFFSET}
      mobileOffset={OFFSET}
      toastOptions={{
        unstyled: true,
        classNames: {
          toast:
            "pointer-events-auto flex w-full items-center gap-2.5 rounded-xl border border-line-strong bg-raised px-4 py-3 font-sans text-sm text-ink shadow-float data-[expanded=false]:data-[front=false]:*:opacity-0",
          content: "min-w-0 flex-1",
          description: "text-muted",
          success: "[&_svg]:text-positive",
          error: "[&_svg]:text-danger",
          actionButton:
            "-my-1 h-7 shrink-0 rounded-md bg-ink px-2.5 text-[0.8125rem] font-medium text-canvas",
        },
      }}
    />
  );
}
