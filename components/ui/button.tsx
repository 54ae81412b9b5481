import { cva, type VariantProps } from "class-variance-authority";
import { LoaderCircle } from "lucide-react";
import { Slot } from "radix-ui";
import type { ComponentProps } from "react";
import { cn } from "./cn";

const buttonClasses = cva(
  "inline-flex shrink-0 items-center justify-center gap-1.5 rounded-lg font-medium whitespace-nowrap transition-colors select-none disabled:pointer-events-none disabled:opacity-55 [&_svg]:size-4 [&_svg]:shrink-0",
  {
    variants: {
      variant: {
        primary: "bg-ink text-canvas shadow-card hover:bg-ink/85",
        secondary: "border border-line-strong bg-raised text-ink shadow-card hover:bg-sunken",
        ghost: "text-muted hover:bg-sunken hover:text-ink",
        danger: "border border-danger/30 bg-danger-soft text-danger hover:border-danger",
      },
      size: {
        sm: "h-8 px-2.5 text-[0.8125rem]",
        md: "h-9 px-3.5 text-sm pointer-coarse:h-10",
        lg: "h-11 rounded-xl px-5 text-[0.9375rem]",
        icon: "size-8 pointer-coarse:size-10",
      },
    },
    defaultVariants: { variant: "secondary", size: "md" },
  },
);

interface ButtonProps extends ComponentProps<"button">, VariantProps<typeof buttonClasses> {
  /** Shows a spinner in place of the icon, and disables the button. */
  pending?: boolean;
  /** Styles the only child, such as a link, in place of rendering a button. */
  asChild?: boolean;
}

export function Button({
  variant,
  size,
  pending,
  asChild,
  disabled,
  className,
  children,
  ...props
}: ButtonProps) {
  const classes = cn(buttonClasses({ variant, size }), pending && "[&>svg~svg]:hidden", className);
  if (asChild) {
    return (
      <Slot.Root className={classes} {...props}>
        {children}
      </Slot.Root>
    );
  }
  return (
    <button type="button" className={classes} disabled={disabled || pending} aria-busy={pending} {...props}>
      {pending && <LoaderCircle aria-hidden className="animate-spin" />}
      {children}
    </button>
  );
}
