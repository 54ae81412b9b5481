import { text } from "node:stream/consumers";
import { serve } from "./shop";

/** The wire between the extension and the real app. It shows what was sent, and can be cut or stalled. */
export async function startRelay(appUrl: string) {
  const wire = {
    state: "up" as "up" | "cut" | "stalled",
    sent: [] as { path: string; body: string }[],
  };
  const server = await serve(async (request, response) => {
    const [path, body] = [request.url ?? "", await text(request)];
    // The extension asks this at times of its own, and it says nothing of any page.
    if (path !== "/api/health") wire.sent.push({ path, body });
    if (wire.state === "cut") request.socket.destroy();
    if (wire.state !== "up") return;
    const answer = await fetch(`${appUrl}${path}`, {
      method: request.method,
      headers: { authorization: request.headers.authorization ?? "" },
      body: body || undefined,
    });
    response.writeHead(answer.status, { "content-type": "application/json" }).end(await answer.text());
  });
  return Object.assign(wire, server);
}
