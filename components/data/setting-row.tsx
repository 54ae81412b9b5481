import type { ReactNode } from "react";
import { CardRow } from "@/components/ui/card";

export function SettingRow({ title, hint, children }: { title: string; hint: string; children?: ReactNode }) {
  return (
    <CardRow className="flex-wrap">
      <div className="min-w-48 flex-1">
        <p className="font-medium">{title}</p>
        <p className="text-[0.8125rem] text-muted">{hint}</p>
      </div>
      {children}
    </CardRow>
  );
}
