import type { ComponentProps } from "react";
import { Input } from "@/components/ui/input";

export function AmountInput(props: ComponentProps<typeof Input>) {
  return (
    <Input
      type="number"
      inputMode="decimal"
      min={0}
      max={999_999_999}
      step="0.01"
      className="tabular-nums"
      {...props}
    />
  );
}
