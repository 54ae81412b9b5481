import { lookup } from "node:dns/promises";
import { BlockList, isIP } from "node:net";
import { AppError } from "@/lib/base/errors";

const familyOf = (address: string) => (isIP(address) === 6 ? "ipv6" : "ipv4");

function subnets(list: string): (address: string) => boolean {
  const blocks = new BlockList();
  for (const [network = "", prefix] of list.split(" ").map((subnet) => subnet.split("/"))) {
    blocks.addSubnet(network, Number(prefix), familyOf(network));
  }
  return (address) => blocks.check(address, familyOf(address));
}

const isReservedV4 = subnets(
  "0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24 192.0.2.0/24 " +
    "192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 224.0.0.0/3",
);
const isGlobalV6 = subnets("2000::/3");
/** Documentation ranges, and tunnels that carry an IPv4 address which could be private. */
const isReservedV6 = subnets("2001::/23 2001:db8::/32 2002::/16 3fff::/20");

/** Where a cloud machine hands out its own credentials. */
const isLinkLocal = subnets("169.254.0.0/16 fe80::/10");

export const isLoopback = subnets("127.0.0.0/8 ::1/128");

export function isPublic(address: string): boolean {
  return isIP(address) === 4 ? !isReservedV4(address) : isGlobalV6(address) && !isReservedV6(address);
}

export interface ResolveOptions {
  /** True on a single-owner install, whose user owns the network too. */
  allowPrivate: boolean;
  resolve?: (host: string) => Promise<string[]>;
}

const resolveWithDns = async (host: string) =>
  (await lookup(host, { all: true })).map(({ address }) => address);

/**
 * The address to connect to. Connecting by name would look it up again, and the second answer
 * could be a private address that this check never saw.
 */
export async function resolveServer(
  host: string,
  { allowPrivate, resolve = resolveWithDns }: ResolveOptions,
) {
  const addresses = isIP(host) ? [host] : await resolve(host).catch(() => []);
  // Many hosts have an IPv6 address for a server but no route to it.
  const address = addresses.find((candidate) => isIP(candidate) === 4) ?? addresses[0];
  if (!address) throw new AppError("unavailable", `No server called ${host} was found. Check its name.`);
  if (!allowPrivate && !addresses.every(isPublic)) {
    throw new AppError("invalid", `${host} is a private address, which a shared server does not connect to.`);
  }
  return address;
}

/** An IPv6 address loses its brackets. */
export const hostOf = (url: URL): string => url.hostname.replace(/^\[|\]$/g, "");

/** The address to connect to for a URL that a user gave. Plain HTTP never leaves this machine. */
export async function resolveUrl(url: URL, options: ResolveOptions): Promise<string> {
  const needsHttps = () => new AppError("invalid", "That address must begin with https://.");
  if (url.protocol !== "https:" && url.protocol !== "http:") throw needsHttps();
  const address = await resolveServer(hostOf(url), options);
  if (isLinkLocal(address)) {
    throw new AppError(
      "invalid",
      `${url.hostname} is a link-local address, which Keepsake does not connect to.`,
    );
  }
  if (url.protocol === "http:" && !isLoopback(address)) throw needsHttps();
  return address;
}
