import { buildTemplate } from "@/tests/support/template";
import { report } from "../report";
import { measureHistory } from "./measure";

/** A history of this many receipts, beside one of a tenth of them. */
export async function reportHistory(receipts: number): Promise<void> {
  await buildTemplate();
  const tenth = await measureHistory(receipts / 10);
  const whole = await measureHistory(receipts);
  for (const figures of [tenth, whole]) {
    const { receipts: count, parseSeconds, matchedSeconds, idleMb } = figures;
    report(`${count} receipts until matched, against parse`, matchedSeconds, parseSeconds, 3, "s");
    const allowed = 3 * parseSeconds + 1.2 * figures.bareEmbeddingSeconds;
    report(
      "  Until embedded, against that and 1.2 bare embeddings",
      figures.embeddedSeconds,
      allowed,
      1,
      "s",
    );
    report("  The slowest /analyze meanwhile, against 1 s", figures.slowestMs, 1000, 1);
    report("  Idle memory, against 450 MB", idleMb, 450, 1, "MB");
    report("  Peak above idle, against 300 MB", figures.peakMb - idleMb, 300, 1, "MB");
  }
  report("Ten times the receipts, until matched", whole.matchedSeconds, tenth.matchedSeconds, 11, "s");
  report("One more receipt, median at ten times the history", whole.moreMs, tenth.moreMs, 1.5);
}
