import { Bar, BarChart, BarStack, YAxis } from "recharts";
import type { MonthTotal } from "@/lib/features/memories";
import { PILES } from "./labels";

const NO_MARGIN = { top: 0, right: 0, bottom: 0, left: 0 };

export function TrendBars({ months }: { months: MonthTotal[] }) {
  return (
    <BarChart
      responsive
      width="100%"
      height="100%"
      data={months}
      margin={NO_MARGIN}
      barCategoryGap="22%"
      accessibilityLayer={false}
      className="animate-fade"
    >
      <YAxis hide domain={[0, "dataMax"]} />
      <BarStack radius={5}>
        {PILES.map(({ pile, colour }) => (
          // Refunds can take a pile below nothing, which has no height.
          <Bar
            key={pile}
            dataKey={({ piles }: MonthTotal) => Math.max(0, piles[pile])}
            fill={colour}
            isAnimationActive={false}
          />
        ))}
      </BarStack>
    </BarChart>
  );
}
