import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { cn } from "./cn";

const TONES = {
  info: { Icon: Info, classes: "border-accent/15 bg-accent-soft text-accent" },
  positive: { Icon: CircleCheck, classes: "border-positive/15 bg-positive-soft text-positive" },
  warning: { Icon: TriangleAlert, classes: "border-warning/15 bg-warning-soft text-warning" },
  danger: { Icon: CircleAlert, classes: "border-danger/15 bg-danger-soft text-danger" },
};

interface NoticeProps {
  tone?: keyof typeof TONES;
  title?: ReactNode;
  action?: ReactNode;
  className?: string;
  children?: ReactNode;
}

export function Notice({ tone = "info", title, action, className, children }: NoticeProps) {
  const { Icon, classes } = TONES[tone];
  return (
    <div
      role={tone === "danger" ? "alert" : "status"}
      className={cn(
        "flex flex-wrap items-center gap-x-4 gap-y-2.5 rounded-xl border px-4 py-3",
        classes,
        className,
      )}
    >
      <div className="flex min-w-0 flex-1 basis-56 gap-2.5">
        <Icon aria-hidden className="mt-0.5 size-4 shrink-0" />
        <div className="min-w-0 space-y-0.5 text-ink">
          {title && <p className="font-medium">{title}</p>}
          {children && <div className={cn(title && "text-muted")}>{children}</div>}
        </div>
      </div>
      {action && <div className="flex flex-wrap gap-2">{action}</div>}
    </div>
  );
}
