import { once } from "node:events";
import { createServer } from "node:http";
import { buffer, text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";

/** A real SMTP server that wants STARTTLS and one password. */
export async function startSmtp(password: string) {
  const mails: string[] = [];
  const server = new SMTPServer({
    logger: false,
    closeTimeout: 100,
    disableReverseLookup: true,
    onAuth: (auth, _session, done) =>
      auth.password === password ? done(null, { user: auth.username }) : done(new Error("No")),
    onData: (stream, _session, done) => void text(stream).then((mail) => mails.push(mail) && done()),
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    mails,
    port: server.server.address().port,
    close: () => new Promise((done) => server.close(done)),
  };
}

/** Takes what ntfy or a push service would, and answers with `status`. */
export async function startReceiver() {
  const receiver = { status: 200, requests: [], url: "", close: () => void server.close() };
  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    if (receiver.status === 200)
      receiver.requests.push({ path: request.url, headers: request.headers, body });
    response.writeHead(receiver.status).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  receiver.url = `http://127.0.0.1:${server.address().port}`;
  return receiver;
}
