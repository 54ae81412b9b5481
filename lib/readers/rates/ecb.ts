import { parse } from "csv-parse/sync";
import { unzipSync } from "fflate";
import { z } from "zod";
import { MEGABYTE } from "@/lib/base/bytes";
import { type Day, daySchema } from "@/lib/base/dates";
import { AppError } from "@/lib/base/errors";

const LARGEST_TABLE = 20 * MEGABYTE;

const rowsSchema = z.array(z.object({ Date: daySchema }).catchall(z.string())).min(1);

export interface DayRates {
  day: Day;
  perEuro: Record<string, number>;
}

/** Reads the bank's eurofxref-hist.zip. A currency that it did not quote on a day is "N/A" there. */
export function readRates(zip: Uint8Array): DayRates[] {
  try {
    const [table] = Object.values(
      unzipSync(zip, { filter: ({ originalSize }) => originalSize < LARGEST_TABLE }),
    );
    const rows = rowsSchema.parse(
      parse(Buffer.from(table ?? []), { columns: true, trim: true, skip_empty_lines: true }),
    );
    return rows.map(({ Date: day, ...cells }) => ({
      day,
      perEuro: Object.fromEntries(
        Object.entries(cells)
          .map(([currency, rate]) => [currency, Number(rate)] as const)
          .filter(([, rate]) => rate > 0),
      ),
    }));
  } catch (cause) {
    throw new AppError("unavailable", "The European Central Bank sent something other than its rates.", {
      cause,
    });
  }
}
