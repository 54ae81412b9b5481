import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { text } from "node:stream/consumers";
import { describe, expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { api } from "@/components/hooks/api";

async function serve(listener: RequestListener): Promise<string> {
  const server = createServer(listener).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return `http://127.0.0.1:${z.object({ port: z.number() }).parse(server.address()).port}`;
}

const answering = (status: number, body?: string) =>
  serve((_, response) => response.writeHead(status).end(body));

const echoing = () =>
  serve(async (request, response) => {
    response.end(JSON.stringify([request.method, request.headers["content-type"], await text(request)]));
  });

describe("api", () => {
  it("posts a body as JSON", async () => {
    expect(await api(await echoing(), { body: { pile: "need" } })).toEqual([
      "POST",
      "application/json",
      '{"pile":"need"}',
    ]);
  });

  it("sends a file as it is", async () => {
    const body = new Blob(["a,b"], { type: "text/csv" });
    expect(await api(await echoing(), { method: "PUT", body })).toEqual(["PUT", "text/csv", "a,b"]);
  });

  it("accepts an empty reply", async () => {
    expect(await api(await answering(204), { method: "DELETE" })).toBeNull();
  });

  it.each([
    [404, '{"code":"not_found","message":"That card does not exist."}', "That card does not exist."],
    [422, '{"detail":[{"msg":"Too long"},{"msg":"Too late"}]}', "Too long"],
    [500, '{"detail":"Failed to reindex memory"}', "Failed to reindex memory"],
    [502, "<h1>Bad Gateway</h1>", "The server answered with status 502. Try again."],
  ])("words a %i for the user", async (status, body, message) => {
    await expect(api(await answering(status, body))).rejects.toMatchObject({ status, message });
  });

  it("says so when the connection is lost", async () => {
    await expect(api(await serve((request) => request.destroy()))).rejects.toThrow("could not be reached");
  });
});
