import { config } from "@/lib/platform/config";
import type { Destination, Message } from "../contract";
import { post } from "./post";

/** As JSON to the server's root, so that no text has to go in a header. */
export function sendToNtfy(
  { url, token }: Destination<"ntfy">,
  { title, text, path }: Message,
): Promise<void> {
  const address = url.replace(/\/$/, "");
  const topic = address.slice(address.lastIndexOf("/") + 1);
  return post(
    new URL(".", address),
    { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
    JSON.stringify({ topic, title, message: text, click: config().url + path }),
  );
}
