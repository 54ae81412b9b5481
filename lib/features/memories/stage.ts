import { z } from "zod";
import { formatCount } from "@/lib/base/counts";
import type { Forming } from "./progress";

/** Fewer rows than this are done before a bar could be read, and it would only make the page jump. */
const WORTH_A_BAR = 200;

export const stageSchema = z.object({
  label: z.string(),
  detail: z.string(),
  value: z.int().optional(),
  max: z.int().optional(),
});

/** What is being done, in the words that the page and the command both show. */
export function stageOf({ unread, matching, unworded }: Forming): z.infer<typeof stageSchema> | null {
  if (matching && matching.total - matching.done >= WORTH_A_BAR) {
    const { done, total } = matching;
    return {
      label: "Forming memories",
      detail: `${formatCount(done)} so far, from ${formatCount(total)} bank rows`,
      value: done,
      max: total,
    };
  }
  if (unread > 0) return { label: "Reading receipts", detail: `${formatCount(unread)} to go` };
  if (unworded > 0)
    return {
      label: "The model is wording your memories",
      detail: `${formatCount(unworded)} to go. Totals are complete.`,
    };
  return null;
}
