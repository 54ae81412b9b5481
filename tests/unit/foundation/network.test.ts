import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { describe, expect, it, onTestFinished } from "vitest";
import { resolveServer, resolveUrl } from "@/lib/platform/network/address-guard";
import { guardedFetch } from "@/lib/platform/network/guarded-fetch";

describe("resolveServer", () => {
  const resolvingTo = (addresses: string[], allowPrivate = false) =>
    resolveServer("imap.example", { allowPrivate, resolve: async () => addresses });

  it.each(
    "127.0.0.1 0.0.0.0 10.1.2.3 172.31.0.1 192.168.1.1 169.254.1.1 100.64.0.1 255.255.255.255 ::1 :: fd00::1 fe80::1 ::ffff:10.0.0.1 64:ff9b::a00:1 2002:a00:1::".split(
      " ",
    ),
  )("refuses %s on a shared server, even beside a public address", async (address) => {
    await expect(resolveServer(address, { allowPrivate: false })).rejects.toThrow(/private address/);
    await expect(resolvingTo(["93.184.215.14", address])).rejects.toThrow(/private address/);
    expect(await resolvingTo([address], true)).toBe(address);
  });

  it("gives the address that it checked, so that the name is not looked up again", async () => {
    expect(await resolvingTo(["2606:2800::1", "172.32.0.1"])).toBe("172.32.0.1");
    await expect(resolvingTo([])).rejects.toThrow(/No server called imap.example/);
  });
});

describe("resolveUrl", () => {
  const check = (url: string, address: string, allowPrivate: boolean) =>
    resolveUrl(new URL(url), { allowPrivate, resolve: async () => [address] });

  it.each([
    ["https://bridge.example/", "93.184.215.14", false],
    ["https://bridge.example/", "192.168.1.4", true],
    ["http://localhost:8080/", "127.0.0.1", true],
    ["http://[::1]:8080/", "::1", true],
  ])("accepts %s at %s", async (url, address, allowPrivate) => {
    expect(await check(url, address, allowPrivate)).toBe(address);
  });

  it.each([
    ["http://bridge.example/", "93.184.215.14", true, /https/],
    ["http://localhost/", "192.168.1.4", true, /https/],
    ["file:///etc/hosts", "127.0.0.1", true, /https/],
    ["http://localhost/", "127.0.0.1", false, /private address/],
    ["https://0x7f.1/", "93.184.215.14", false, /private address/],
    ["https://[::ffff:10.0.0.1]/", "93.184.215.14", false, /private address/],
    ["https://bridge.example/", "169.254.1.1", true, /link-local/],
  ])("refuses %s at %s", async (url, address, allowPrivate, cause) => {
    await expect(check(url, address, allowPrivate)).rejects.toThrow(cause);
  });
});

describe("guardedFetch", () => {
  const options = { allowPrivate: true, resolve: async () => ["127.0.0.1"], maxBytes: 2048 };

  async function serve(listener: RequestListener): Promise<string> {
    const server = createServer(listener).listen(0, "127.0.0.1");
    await once(server, "listening");
    onTestFinished(() => void server.close().closeAllConnections());
    return `bridge.example:${(server.address() as AddressInfo).port}`;
  }

  it("connects to the address that it checked, and sends an address's credentials as a header", async () => {
    const host = await serve(({ headers }, response) =>
      response.end(`${headers.host} ${headers.authorization} ${headers["content-length"]}`),
    );
    const { body } = await guardedFetch(new URL(`http://a:b%40@${host}/`), { ...options, method: "POST" });
    expect(`${body}`).toBe(`${host} Basic ${btoa("a:b@")} 0`);
  });

  it("follows a redirect within the server, and no other", async () => {
    let strays = 0;
    const other = await serve((_, response) => response.end(`${++strays}`));
    const targets: Record<string, string> = { "/near": "/end", "/far": `http://${other}/`, "/loop": "/loop" };
    const host = await serve(({ url = "" }, response) =>
      (targets[url] ? response.writeHead(302, { location: targets[url] }) : response).end(url),
    );
    const get = (path: string) => guardedFetch(new URL(`http://${host}${path}`), options);
    expect(`${(await get("/near")).body}`).toBe("/end");
    await expect(get("/far")).rejects.toThrow(/another address/);
    await expect(get("/loop")).rejects.toThrow(/another address/);
    expect(strays).toBe(0);
  });

  it("gives up on a reply that is too large or never ends, and names only the host", async () => {
    const host = await serve(({ url }, response) => response.write("x".repeat(url === "/big" ? 4096 : 1)));
    await expect(guardedFetch(new URL(`http://${host}/big`), options)).rejects.toThrow(/too large/);
    await expect(guardedFetch(new URL(`http://${host}/key`), { ...options, timeoutMs: 50 })).rejects.toThrow(
      /^bridge.example took too long to answer.$/,
    );
  });
});
