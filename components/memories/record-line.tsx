import { Amount } from "@/components/ui/amount";
import { type Day, formatDay } from "@/lib/base/dates";
import { moneyOf } from "@/lib/base/money";

interface RecordLineProps {
  record: { text: string; date: Day; amount: string | null; currency: string };
  notes?: string[];
}

/** A receipt or a bank row, for a flex row. */
export function RecordLine({ record: { text, date, amount, currency }, notes = [] }: RecordLineProps) {
  return (
    <div className="min-w-0 flex-1 basis-52">
      <div className="flex items-baseline justify-between gap-3">
        <p className="line-clamp-3 font-medium wrap-anywhere" title={text}>
          {text}
        </p>
        {amount && <Amount money={moneyOf({ amount, currency })} />}
      </div>
      <p className="text-[0.8125rem] text-subtle">{[formatDay(date), ...notes].join(" · ")}</p>
    </div>
  );
}
