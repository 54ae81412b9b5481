import { formatMoney, type Money } from "@/lib/base/money";
import { cn } from "./cn";

interface AmountProps {
  money: Money;
  /** Drops the zeros of a whole amount. */
  trim?: boolean;
  /** A negative amount is coloured as a refund. Set this where it is not one, as in "left to spend". */
  plain?: boolean;
  className?: string;
}

export function Amount({ money, trim, plain, className }: AmountProps) {
  return (
    // Node and the browser may know different symbols for a rare currency.
    <span
      suppressHydrationWarning
      className={cn(
        "whitespace-nowrap tabular-nums",
        money.minor < 0 && !plain && "text-positive",
        className,
      )}
    >
      {formatMoney(money, { trim })}
    </span>
  );
}
