import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** A way to the database that a test can cut, as a restart of the server would. */
export async function startRelay(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port || 5432) };
  const sockets = new Set<Socket>();
  let isCut = false;
  let fatalText: string | undefined;

  function join(from: Socket, to: Socket): void {
    sockets.add(from);
    from.on("error", () => {}).pipe(to);
    from.on("close", () => {
      sockets.delete(from);
      to.destroy();
    });
  }

  const server = createServer((client) => {
    if (isCut) return void client.destroy();
    const database = connect(target);
    client.on("data", (chunk) => {
      if (!fatalText || !chunk.includes(fatalText)) return;
      fatalText = undefined;
      database.destroy();
    });
    join(client, database);
    join(database, client);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  url.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;

  function cut(): void {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  }

  return {
    url: url.href,
    cut,
    mend() {
      isCut = false;
    },
    /** Drops the one connection that next sends this text. */
    dropAt(text: string) {
      fatalText = text;
    },
    hasDropped: () => fatalText === undefined,
    stop() {
      cut();
      server.close();
    },
  };
}
