import { config } from "@/lib/config";

/** Whoever can read the root secret is the owner already, so the command line needs no token of its own. */
export const commandLineToken = (): string => config().deriveKey("command-line");
