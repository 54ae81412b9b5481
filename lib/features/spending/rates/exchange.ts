import { addDays, type Day } from "@/lib/base/dates";
import { decimalsOf } from "@/lib/base/money";
import type { Exchange } from "@/lib/features/memories";
import type { Filters } from "@/lib/features/memories/contract";
import { db } from "@/lib/platform/db";
import type { User } from "@/lib/platform/db/generated/client";

/** Weekends and holidays have no rates, and take the latest before. */
const DAYS_BACK = Array.from({ length: 8 }, (_, days) => -days);

/** Converts to the user's currency, if they turned that on and did not ask for one currency alone. */
export async function exchangeFor(
  user: User,
  { from, to, currency: asked }: Filters,
): Promise<Exchange | undefined> {
  if (!user.convertsCurrencies || asked) return undefined;
  const { currency } = user;
  const rows = await db().$queryRaw<{ day: Day; perEuro: Record<string, number> }[]>`
    SELECT day::text, "perEuro" FROM "ExchangeRates"
    WHERE day BETWEEN ${from ?? "1999-01-01"}::text::date - ${DAYS_BACK.length}::int AND ${to ?? "infinity"}::text::date`;
  const rates = new Map(
    rows.map(({ day, perEuro }) => [day, new Map(Object.entries({ ...perEuro, EUR: 1 }))]),
  );
  return {
    currency,
    convert(money, day) {
      const latest = DAYS_BACK.map((back) => rates.get(addDays(day, back))).find(Boolean);
      const [paid, wanted] = [latest?.get(money.currency), latest?.get(currency)];
      if (!paid || !wanted) return null;
      const size =
        (Math.abs(money.minor) * wanted * 10 ** decimalsOf(currency)) /
        (paid * 10 ** decimalsOf(money.currency));
      return Math.sign(money.minor) * Math.round(size);
    },
  };
}
