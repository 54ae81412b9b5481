import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { chmod, mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { ImapFlow } from "imapflow";
import { vi } from "vitest";
import { z } from "zod";

const PROGRAM = ["/usr/sbin/dovecot", "/usr/local/sbin/dovecot"].find(existsSync);
export const PASSWORD = "app-password";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = z.object({ port: z.number() }).parse(server.address());
  await once(server.close(), "close");
  return port;
}

/** Dovecot 2.3's settings for a server that lives in `folder`, and takes any user name with PASSWORD. */
function settings(folder: string, ports: { tls: number; starttls: number }): string {
  const { uid, gid, username } = userInfo();
  const group = execFileSync("id", ["-gn"]).toString().trim();
  // It refuses to handle logins or mail as root.
  const [owner, users] =
    uid === 0
      ? ["uid=65534 gid=65534", ""]
      : [
          `uid=${uid} gid=${gid}`,
          `default_login_user = ${username}\ndefault_internal_user = ${username}\ndefault_internal_group = ${group}`,
        ];
  return `
${users}
base_dir = ${folder}/run
state_dir = ${folder}/state
log_path = ${folder}/log
protocols = imap
listen = 127.0.0.1
ssl_cert = <${folder}/cert.pem
ssl_key = <${folder}/key.pem
first_valid_uid = 1
auth_failure_delay = 0
mail_fsync = never
mail_location = maildir:${folder}/mail/%u
passdb {
  driver = static
  args = password=${PASSWORD}
}
userdb {
  driver = static
  args = ${owner} home=${folder}/mail/%u
}
service anvil {
  chroot =
  unix_listener anvil-auth-penalty {
    mode = 0
  }
}
service imap-login {
  chroot =
  inet_listener imap {
    port = ${ports.starttls}
  }
  inet_listener imaps {
    port = ${ports.tls}
  }
}
`;
}

export async function startDovecot() {
  if (!PROGRAM) throw new Error("The IMAP tests need Dovecot: apt-get install dovecot-imapd");
  const folder = await mkdtemp(join(tmpdir(), "dovecot-"));
  const ports = { tls: await freePort(), starttls: await freePort() };
  await mkdir(join(folder, "mail"));
  await Promise.all([chmod(folder, 0o755), chmod(join(folder, "mail"), 0o777)]);
  const certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out cert.pem";
  execFileSync("openssl", certificate.split(" "), { cwd: folder, stdio: "ignore" });
  await writeFile(join(folder, "dovecot.conf"), settings(folder, ports));
  const server = spawn(PROGRAM, ["-F", "-c", join(folder, "dovecot.conf")], { stdio: "inherit" });
  const exited = once(server, "exit");

  /** Acts as the mailbox's owner would, in their own mail program. */
  async function as<Result>(user: string, work: (client: ImapFlow) => Promise<Result>): Promise<Result> {
    const client = new ImapFlow({
      host: "127.0.0.1",
      port: ports.starttls,
      secure: false,
      doSTARTTLS: false,
      auth: { user, pass: PASSWORD },
      logger: false,
    });
    await client.connect();
    return work(client).finally(() => client.logout());
  }

  async function stop(): Promise<void> {
    server.kill();
    await exited;
    await rm(folder, { recursive: true, maxRetries: 3 });
  }

  await vi
    .waitFor(() => as("probe", async () => {}), { timeout: 20_000 })
    .catch((error: unknown) => stop().then(() => Promise.reject(error)));
  return { ports, as, stop };
}
