import { createVerify, generateKeyPairSync } from "node:crypto";
import {
  embed,
  type ModelReply,
  type ModelRequest,
  Rejection,
  replyCalls,
  replyText,
  textOf,
  USAGE,
} from "./wire";

const SIGNATURE = "c2lnbmVkIHRob3VnaHQ=";
export const ACCESS_TOKEN = "ya29.vertex-stand-in";

export const vertex = {
  read(body): ModelRequest {
    if (body.contents.at(-1).role === "model") throw new Rejection("The last turn must be the user's");
    if (body.generationConfig?.thinkingConfig?.thinkingLevel === "minimal")
      throw new Rejection("No such thinking level");
    for (const { parts } of body.contents) {
      const firstCall = parts.find((part) => part.functionCall);
      if (firstCall && firstCall.thoughtSignature !== SIGNATURE)
        throw new Rejection("Missing thought_signature");
    }
    const userParts = body.contents.filter(({ role }) => role === "user").flatMap(({ parts }) => parts);
    const results = userParts.flatMap((part) => part.functionResponse?.response.content ?? []);
    return {
      api: "vertex",
      instructions: textOf(body.systemInstruction?.parts),
      prompt: textOf(userParts),
      toolResults: results.map((result) => (typeof result === "string" ? result : JSON.stringify(result))),
      tools: body.tools?.flatMap((tool) => tool.functionDeclarations.map(({ name }) => name)) ?? [],
      fields: Object.keys(body.generationConfig?.responseJsonSchema?.properties ?? {}),
      body,
    };
  },
  write(reply: ModelReply) {
    const text = replyText(reply);
    const calls = replyCalls(reply).map(({ name, input }, index) => ({
      functionCall: { name, args: input },
      thoughtSignature: index === 0 ? SIGNATURE : undefined,
    }));
    return {
      candidates: [
        { content: { role: "model", parts: text === null ? calls : [{ text }] }, finishReason: "STOP" },
      ],
      usageMetadata: { promptTokenCount: USAGE.input, candidatesTokenCount: USAGE.output },
    };
  },
};

export function vertexEmbeddings({ instances, parameters }) {
  if (instances.length !== 1) throw new Rejection("This model takes one instance a request");
  const text: string = instances[0].content;
  // Vertex does not normalise a shortened vector.
  const values = embed(text, parameters?.outputDimensionality ?? 3072).map((value) => value / 2);
  return {
    texts: [text],
    reply: { predictions: [{ embeddings: { values, statistics: { token_count: 1 } } }] },
  };
}

/** A service account's key file, and the token endpoint that accepts only what that key signed. */
export function createServiceAccount() {
  const { privateKey, publicKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  return {
    keyFile: JSON.stringify({
      type: "service_account",
      project_id: "keepsake-test",
      client_email: "keepsake@keepsake-test.iam.example",
      private_key: privateKey.export({ type: "pkcs8", format: "pem" }),
    }),
    issueToken(form: string) {
      const [header, claims, signature = ""] = (new URLSearchParams(form).get("assertion") ?? "").split(".");
      const isSigned = createVerify("RSA-SHA256")
        .update(`${header}.${claims}`)
        .verify(publicKey, signature, "base64url");
      if (!isSigned) throw new Rejection("invalid_grant");
      return { access_token: ACCESS_TOKEN, expires_in: 3599, token_type: "Bearer" };
    },
  };
}
