import type { MailMessage } from "./message";

const NUMERIC_ZONE = /:\d\d\s{0,3}(?:GMT|UTC)?([+-])(\d\d):?(\d\d)/;
const NAMED_ZONE = /\b([ECMP])([SD])T\b/;
const STANDARD_HOURS: Record<string, number> = { E: -5, C: -6, M: -7, P: -8 };

function offsetMinutesOf(header: string): number {
  const [, sign, hours, minutes] = NUMERIC_ZONE.exec(header) ?? [];
  if (sign) return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
  const [, zone = "", season] = NAMED_ZONE.exec(header) ?? [];
  return ((STANDARD_HOURS[zone] ?? 0) + (season === "D" ? 1 : 0)) * 60;
}

export function sentOf(header: string | undefined): MailMessage["sent"] {
  if (!header) return null;
  const at = new Date(header);
  const isPlausible = at.getUTCFullYear() >= 1971 && at.getUTCFullYear() < 2200;
  return isPlausible ? { at, offsetMinutes: offsetMinutesOf(header) } : null;
}

const DMARC_RESULT = /(?:^|[;\s])dmarc=(\w+)/i;

/** Only the topmost verdict is the receiving server's: a sender can write any of those below it. */
export function failedDmarc(headers: MailMessage["headers"]): boolean {
  const verdict = headers
    .filter(({ name }) => name === "authentication-results")
    .map(({ value }) => DMARC_RESULT.exec(value)?.[1])
    .find(Boolean);
  return verdict?.toLowerCase() === "fail";
}
