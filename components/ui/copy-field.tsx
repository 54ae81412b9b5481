import { cn } from "./cn";
import { CopyButton } from "./copy-button";

interface CopyFieldProps {
  value: string;
  /** What the value is, such as "inbound address". It names the button. */
  label: string;
  className?: string;
}

export function CopyField({ value, label, className }: CopyFieldProps) {
  return (
    <div
      className={cn(
        "relative flex min-w-0 items-center gap-2 rounded-lg border bg-canvas p-0.5 pl-3",
        className,
      )}
    >
      <code className="min-w-0 flex-1 py-1.5 font-mono text-[0.8125rem] whitespace-pre-wrap text-ink wrap-anywhere select-all">
        {value}
      </code>
      <CopyButton value={value} label={`Copy ${label}`} className="self-start" />
    </div>
  );
}
