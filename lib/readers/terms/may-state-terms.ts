import { fold } from "@/lib/base/text";
import { A_TRIAL, DELIVERED, FAREWELL, PLAN_NEWS } from "./vocabulary";

/** A first look at a mail that does not look like a receipt. */
export const mayStateTerms = ({ subject }: { subject: string }): boolean =>
  [A_TRIAL, PLAN_NEWS, FAREWELL, DELIVERED].some((pattern) => pattern.test(fold(subject)));

/** For a mailbox's own search. */
export const TERMS_WORDS = [
  "trial",
  "renew",
  "renews",
  "renewal",
  "membership",
  "delivered",
  "Testphase",
  "zugestellt",
];
