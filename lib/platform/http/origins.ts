import { config } from "@/lib/platform/config";
import { isLoopback } from "@/lib/platform/config/loopback";

const EXTENSION_ORIGIN = /^(chrome|moz|safari-web)-extension:\/\/[\w-]+$/;

/** Any other Host is a page that pointed its own name at this machine to get past the browser's checks. */
export function isOwnHost(host: string | undefined): boolean {
  if (!host || !URL.canParse(`http://${host}`)) return false;
  const { hostname } = new URL(`http://${host}`);
  const { url, inngest } = config();
  return (
    isLoopback(hostname) ||
    [url, inngest?.serveOrigin].some((own) => own && new URL(own).hostname === hostname)
  );
}

/** Whether a request came from one of Keepsake's own pages. */
export function isOwnOrigin(headers: Headers): boolean {
  const origin = headers.get("origin");
  return origin === config().url || origin === `http://${headers.get("host")}`;
}

/** Origins whose scripts may read the API's answers. They still need a token: cookies are never shared. */
export const isCorsOrigin = (origin: string): boolean =>
  EXTENSION_ORIGIN.test(origin) || config().allowedOrigins.includes(origin);
