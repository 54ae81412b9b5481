import { AppError } from "@/lib/base/errors";
import { config } from "@/lib/platform/config";
import { guardedFetch } from "@/lib/platform/network/guarded-fetch";

const MAX_REPLY_BYTES = 64 * 1024;

/** Throws `not_found` when the server says that the address is gone. */
export async function post(
  url: URL,
  headers: Record<string, string>,
  body: string | Uint8Array,
): Promise<void> {
  const allowPrivate = config().singleOwner;
  const { status } = await guardedFetch(url, {
    method: "POST",
    headers,
    body,
    allowPrivate,
    maxBytes: MAX_REPLY_BYTES,
  });
  if (status < 300) return;
  if (status === 404 || status === 410)
    throw new AppError("not_found", `${url.hostname} does not know that address.`);
  const cause = status === 401 || status === 403 ? "refused access" : `answered with status ${status}`;
  throw new AppError("unavailable", `${url.hostname} ${cause}.`);
}
