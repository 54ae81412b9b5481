const LONG_NUMBER = 12;
/** Digits, with perhaps an airline's code before them or a check letter after. */
const PLAIN_NUMBER = /^([A-Z]*)(\d{5,})([A-Z]?)$/;

const inFours = (text: string) => text.match(/.{1,4}/g) ?? [];

/** A number in the groups that one would read aloud. A short mix of letters and digits stays whole. */
export function groupsOfNumber(number: string): string[] {
  if (number.length >= LONG_NUMBER) return inFours(number);
  const [, code = "", digits, check = ""] = PLAIN_NUMBER.exec(number) ?? [];
  if (!digits) return [number];
  const groups = digits.length % 4 === 0 ? inFours(digits) : (digits.match(/\d{3}(?:\d(?!\d))?|\d+/g) ?? []);
  return [code, ...groups, check].filter(Boolean);
}
