import { nameWords } from "@/lib/catalog/merchants/words";
import { joinDistinct } from "./text";

/** Added to the label of a row in which the holder pays themselves. */
export const OWN_ACCOUNT_LABEL = "Own account";

const nameKey = (name: string) => nameWords(name).sort().join(" ");

/** Banks write "Roth, Ida" in one place and "IDA ROTH" in another. */
export const isSamePerson = (a?: string | null, b?: string | null): boolean =>
  Boolean(a && b && nameKey(a) === nameKey(b));

export const joinLabels = (labels: (string | undefined)[], isToSelf: boolean): string | null =>
  joinDistinct(isToSelf ? [...labels, OWN_ACCOUNT_LABEL] : labels, " · ") || null;
