import { getDomainWithoutSuffix } from "tldts";

/** "store.nike.co.uk" → "nike" */
export const siteNameOf = (host: string): string => getDomainWithoutSuffix(host) ?? "";
