import { Toaster as Sonner } from "sonner";

/** At the top, since on a phone the navigation and a sheet's controls are at the bottom. */
export function Toaster() {
  return (
    <Sonner
      position="top-center"
      duration={6000}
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
