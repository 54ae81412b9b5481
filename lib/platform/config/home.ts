import { homedir } from "node:os";

const LEADING_TILDE = /^~(?=$|[\\/])/;

/** A shell does this for its own words, but nothing does for a path in a .env file. */
export const expandHome = (path: string): string => path.replace(LEADING_TILDE, () => homedir());
