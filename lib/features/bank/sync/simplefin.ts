import { MEGABYTE } from "@/lib/base/bytes";
import { addDays, type Day, toDbDate } from "@/lib/base/dates";
import { AppError } from "@/lib/base/errors";
import { config } from "@/lib/platform/config";
import { guardedFetch } from "@/lib/platform/network/guarded-fetch";
import { readSetupToken, readSimpleFin } from "@/lib/readers/statement/simplefin";
import type { Provider } from "./provider";

const MAX_CLAIM_BYTES = 64 * 1024;
const MAX_LISTING_BYTES = 16 * MEGABYTE;
/** The bridge may ask the banks before it answers. */
const LISTING_TIMEOUT_MS = 120_000;

const SPENT_TOKEN =
  "SimpleFIN does not know this setup token, or it has been used. If you did not use it, someone else may have: disable it at SimpleFIN. Then create a new one.";
const REVOKED = "SimpleFIN no longer accepts this connection. Create a new setup token, and reconnect.";

function refusalOf(status: number, whenForbidden: AppError): AppError {
  if (status === 401 || status === 403) return whenForbidden;
  if (status === 402)
    return new AppError("conflict", "SimpleFIN asks for payment. Renew your subscription there.");
  if (status === 429) return new AppError("rate_limited", "SimpleFIN has had too many requests for now.");
  return new AppError("unavailable", `SimpleFIN answered with status ${status}.`);
}

const secondsAt = (day: Day) => String(toDbDate(day).getTime() / 1000);

export const simpleFin: Provider = {
  // Past this the bridge disables the token.
  requestsPerDay: 24,
  // It takes 90, and complains from 45.
  daysPerRequest: 44,

  async claim(token) {
    const { status, body } = await guardedFetch(readSetupToken(token), {
      method: "POST",
      allowPrivate: config().singleOwner,
      maxBytes: MAX_CLAIM_BYTES,
    });
    if (status !== 200) throw refusalOf(status, new AppError("invalid", SPENT_TOKEN));
    const access = URL.parse(body.toString().trim());
    if (!access) throw new AppError("invalid", "The address in that token did not answer as SimpleFIN does.");
    return access.href;
  },

  async list(credentials, { days, ...context }) {
    const url = new URL(credentials);
    url.pathname = `${url.pathname.replace(/\/$/, "")}/accounts`;
    url.searchParams.set("start-date", secondsAt(days.from));
    url.searchParams.set("end-date", secondsAt(addDays(days.until, 1)));
    url.searchParams.set("pending", "1");
    const { status, body } = await guardedFetch(url, {
      allowPrivate: config().singleOwner,
      maxBytes: MAX_LISTING_BYTES,
      timeoutMs: LISTING_TIMEOUT_MS,
    });
    if (status !== 200) throw refusalOf(status, new AppError("forbidden", REVOKED));
    const listing = readSimpleFin(body.toString(), context);
    // An error may quote the request.
    const hide = (text: string) => (url.password ? text.replaceAll(url.password, "…") : text);
    return { ...listing, complaints: listing.complaints.map((each) => ({ ...each, text: hide(each.text) })) };
  },
};
