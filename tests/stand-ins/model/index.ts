import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { OLLAMA_CONTEXT } from "./context";
import { chat, openAiEmbeddings, responses } from "./openai";
import {
  ACCESS_TOKEN,
  checkSetup,
  createServiceAccount,
  type VertexFault,
  vertex,
  vertexEmbeddings,
} from "./vertex";
import { type ModelReply, type ModelRequest, Refusal, Rejection } from "./wire";

export type { ModelRequest } from "./wire";
export type Provider = "compatible" | "openai" | "vertex";

/** An HTTP failure. A 429 of type "insufficient_quota" is OpenAI's billing error. */
type Failure = { status: number; type?: string; message?: string };

export type ModelAnswerer = (request: ModelRequest) => ModelReply | Failure | Promise<ModelReply | Failure>;

export const API_KEY = "sk-stand-in-key";
export const LOCAL_MODEL = "stand-in-model";

const failure = ({ status, type = "server_error", message = `Refused for key ${API_KEY}` }: Failure) => ({
  status,
  body: { error: { message, type, code: null, param: null } },
});

/** OpenAI, a compatible server and Vertex AI on one loopback port, answering as `answer` says. */
export async function startModel(answer: ModelAnswerer) {
  /** Set it to have embeddings fail. */
  const embeddings: { fault?: () => Failure | Promise<Failure> } = {};
  /** Change these to be another server, or a Google Cloud project with something wrong. */
  const setup: { context: number; textsPerPrediction: number; fault?: VertexFault } = {
    context: OLLAMA_CONTEXT,
    textsPerPrediction: 250,
  };
  /** How many texts each embedding request held. */
  const batches: number[] = [];
  const requests: ModelRequest[] = [];
  const embedded: string[] = [];
  const folder = mkdtempSync(join(tmpdir(), "keepsake-model-"));
  let account: ReturnType<typeof createServiceAccount> | undefined;

  async function respond(request: IncomingMessage): Promise<{ status: number; body: unknown }> {
    const path = request.url ?? "";
    const sent = await text(request);
    checkSetup(path, setup.fault);
    if (path === "/token" && account) return { status: 200, body: account.issueToken(sent) };
    const token = path.startsWith("/v1/") ? API_KEY : ACCESS_TOKEN;
    if (request.headers.authorization !== `Bearer ${token}`) return failure({ status: 401 });
    if (path === "/v1/models") return { status: 200, body: { data: [{ id: LOCAL_MODEL }] } };

    if (path === "/v1/embeddings" || path.endsWith(":predict")) {
      if (embeddings.fault) return failure(await embeddings.fault());
      const { texts, reply } =
        path === "/v1/embeddings"
          ? openAiEmbeddings(JSON.parse(sent))
          : vertexEmbeddings(JSON.parse(sent), setup.textsPerPrediction);
      batches.push(texts.length);
      embedded.push(...texts);
      return { status: 200, body: reply };
    }
    const api = path.endsWith(":generateContent")
      ? vertex
      : { "/v1/chat/completions": chat(setup.context), "/v1/responses": responses }[path];
    if (!api) return failure({ status: 404 });
    const asked = api.read(JSON.parse(sent));
    requests.push(asked);
    const reply = await answer(asked);
    return "status" in reply ? failure(reply) : { status: 200, body: api.write(reply) };
  }

  const server = createServer(async (request, response) => {
    const { status, body } = await respond(request).catch((error) => {
      if (error instanceof Refusal) return error.reply;
      console.error("The model stand-in refused a request:", error);
      return failure({ status: error instanceof Rejection ? 400 : 500, message: error.message });
    });
    // The SDK honours this header, which spares tests its two-second wait.
    response.writeHead(status, { "content-type": "application/json", "retry-after-ms": "10" });
    response.end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    url,
    requests,
    embedded,
    embeddings,
    batches,
    setup,
    /** The fixed addresses that "openai" and "vertex" use. Only an in-process test can detour them here. */
    hostedOrigins: [
      "https://api.openai.com",
      "https://aiplatform.googleapis.com",
      "https://aiplatform.eu.rep.googleapis.com",
      "https://aiplatform.us.rep.googleapis.com",
      "https://oauth2.googleapis.com",
    ],
    settingsFor(provider: Provider = "compatible"): Record<string, string> {
      if (provider === "openai") return { OPENAI_API_KEY: API_KEY };
      if (provider === "compatible")
        return { OPENAI_API_KEY: API_KEY, OPENAI_BASE_URL: `${url}/v1`, KEEPSAKE_MODEL: LOCAL_MODEL };
      account = createServiceAccount();
      writeFileSync(join(folder, "key.json"), account.keyFile);
      return { VERTEX_SERVICE_ACCOUNT_PATH: join(folder, "key.json") };
    },
    async stop() {
      server.closeAllConnections();
      await once(server.close(), "close");
      rmSync(folder, { recursive: true });
    },
  };
}
