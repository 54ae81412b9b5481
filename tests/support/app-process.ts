import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import { settingsSchema } from "@/lib/platform/config/schema";
import { newDataFolder } from "./template";

const TOKEN = "a-preset-token-for-tests";
const SETTLE_MS = 90_000;
const RENEW_LINK_MS = 10 * 60_000;

/** The real `keepsake` command, serving on a free port as a process of its own. */
export class AppProcess {
  readonly token = TOKEN;
  url = "";
  link = "";
  /** All that it has printed. */
  output = "";
  private linkedAt = 0;
  private child?: ChildProcess;

  constructor(
    readonly settings: Record<string, string> = {},
    readonly dataDir = newDataFolder(),
    /** An installed copy to run, in place of the checkout's build. */
    private readonly install?: { command: string; cwd: string },
  ) {}

  get pid(): number | undefined {
    return this.child?.pid;
  }

  /** Every setting is given, if only as blank, so that the developer's own keys are never used. */
  get env() {
    return {
      ...process.env,
      // Playwright sets this, and Node warns when it meets NO_COLOR.
      FORCE_COLOR: undefined,
      ...Object.fromEntries(Object.keys(settingsSchema.shape).map((name) => [name, ""])),
      PORT: this.url ? new URL(this.url).port : "0",
      KEEPSAKE_DATA_DIR: this.dataDir,
      KEEPSAKE_API_TOKEN: TOKEN,
      ...this.settings,
    };
  }

  /** Starts it, or starts it again on the same port and data. Rejects with its output if it exits. */
  async start(args: string[] = []): Promise<this> {
    const { command = "dist/main.js", cwd } = this.install ?? {};
    const child = spawn(process.execPath, [command, ...args], { env: this.env, cwd });
    this.child = child;
    let printed = "";
    this.link = await new Promise((resolve, reject) => {
      const collect = (chunk: Buffer) => {
        printed += chunk;
        this.output += chunk;
        const link = /http\S+\/enter\?key=\S+(?=\n)/.exec(printed);
        if (link) resolve(link[0]);
      };
      child.stdout.on("data", collect);
      child.stderr.on("data", collect);
      child.on("close", () => reject(new Error(printed)));
    });
    this.linkedAt = Date.now();
    this.url = new URL(this.link).origin;
    return this;
  }

  /** Runs a command to its end, with the same settings and data. Rejects, with what it printed, if it fails. */
  run(...args: string[]) {
    const { command = "dist/main.js", cwd } = this.install ?? {};
    return promisify(execFile)(process.execPath, [command, ...args], {
      env: this.env,
      cwd,
      maxBuffer: Infinity,
    });
  }

  /** Gives a link that works, also once the server has run for longer than its printed one lasts. */
  async currentLink(): Promise<string> {
    if (Date.now() - this.linkedAt < RENEW_LINK_MS) return this.link;
    this.link = (await this.run("link")).stdout.trim();
    this.linkedAt = Date.now();
    return this.link;
  }

  /** Gives the exit code. */
  async stop(signal: NodeJS.Signals = "SIGKILL"): Promise<number | null> {
    const { child } = this;
    if (child && child.exitCode === null && child.signalCode === null) {
      child.kill(signal);
      await once(child, "exit");
    }
    return child?.exitCode ?? null;
  }

  async dispose(): Promise<void> {
    await this.stop();
    rmSync(this.dataDir, { recursive: true, force: true });
  }

  /** `call("POST /api/import?name=a.eml", body)` as the owner. Text and bytes go as they are, the rest as JSON. */
  call(line: string, body?: unknown, headers: Record<string, string> = {}): Promise<Response> {
    const [method, ...path] = line.split(" ");
    const isRaw = body === undefined || typeof body === "string" || body instanceof Uint8Array;
    return fetch(`${this.url}${path.join(" ")}`, {
      method,
      headers: { authorization: `Bearer ${TOKEN}`, ...headers },
      body: isRaw ? (body as BodyInit) : JSON.stringify(body),
    });
  }

  async json(line: string, body?: unknown) {
    const response = await this.call(line, body);
    const text = await response.text();
    if (!response.ok) throw new Error(`${line} answered ${response.status}: ${text}`);
    return text ? JSON.parse(text) : null;
  }

  /** Waits until nothing is pending, and gives the status. */
  async settle() {
    for (const deadline = Date.now() + SETTLE_MS; Date.now() < deadline; await setTimeout(100)) {
      const status = await this.json("GET /api/status");
      if (status.pending === 0) return status;
    }
    throw new Error(`Work is still pending.\n${this.output}`);
  }
}
