import { config } from "@/lib/platform/config";
import { safeEqual } from "@/lib/platform/config/crypto";

/** Whoever can read the root secret is the owner already, so the command line needs no token of its own. */
export const commandLineToken = (): string => config().deriveKey("command-line");

export const isCommandLine = ({ headers }: Request): boolean =>
  safeEqual(headers.get("authorization") ?? "", `Bearer ${commandLineToken()}`);
