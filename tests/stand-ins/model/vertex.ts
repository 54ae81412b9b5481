import { createVerify, generateKeyPairSync } from "node:crypto";
import { tokenize } from "./context";
import {
  embed,
  type ModelReply,
  type ModelRequest,
  Refusal,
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

export function vertexEmbeddings({ instances, parameters }, maxTexts: number) {
  const texts: string[] = instances.map(({ content }) => content);
  if (texts.length > maxTexts) throw new Rejection(`${maxTexts} instance(s) is allowed per prediction`);
  if (tokenize(texts.join("")).length > 20_000) throw new Rejection("The model supports up to 20000 tokens");
  const predictions = texts.map((text) => {
    // Vertex does not normalise a shortened vector.
    const values = embed(text, parameters?.outputDimensionality ?? 3072).map((value) => value / 2);
    return { embeddings: { values, statistics: { token_count: 1 } } };
  });
  return { texts, reply: { predictions } };
}

const badGrant = (error_description: string) => ({
  status: 400,
  body: { error: "invalid_grant", error_description },
});

const googleError = (code: number, status: string, message: string, reason?: string) => ({
  status: code,
  body: { error: { code, status, message, details: reason ? [{ reason, domain: "googleapis.com" }] : [] } },
});

const TOKEN_FAULTS = {
  deletedKey: badGrant("Invalid JWT Signature."),
  deletedAccount: badGrant("Invalid grant: account not found"),
  wrongClock: badGrant(
    "Invalid JWT: Token must be a short-lived token (60 minutes) and in a reasonable timeframe.",
  ),
};

const denied = (message: string, reason: string) => googleError(403, "PERMISSION_DENIED", message, reason);

const API_FAULTS = {
  apiDisabled: denied(
    "Vertex AI API has not been used in the project before or it is disabled.",
    "SERVICE_DISABLED",
  ),
  noRole: denied("Permission 'aiplatform.endpoints.predict' denied on resource.", "IAM_PERMISSION_DENIED"),
  noProject: denied("Permission denied on resource project.", "CONSUMER_INVALID"),
  noBilling: denied("This API method requires billing to be enabled.", "BILLING_DISABLED"),
  noModel: googleError(404, "NOT_FOUND", "Publisher Model was not found."),
};

/** What can be wrong with a new Google Cloud setup. */
export type VertexFault = keyof typeof TOKEN_FAULTS | keyof typeof API_FAULTS;

export function checkSetup(path: string, fault: VertexFault | undefined): void {
  const reply = fault && (path === "/token" ? TOKEN_FAULTS : API_FAULTS)[fault];
  if (reply) throw new Refusal(reply);
  // The multi-region endpoints serve only Gemini 3.
  if (/\/locations\/(?:eu|us)\/.*:predict$/.test(path)) throw new Refusal(API_FAULTS.noModel);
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
      if (!isSigned) throw new Refusal(TOKEN_FAULTS.deletedKey);
      return { access_token: ACCESS_TOKEN, expires_in: 3599, token_type: "Bearer" };
    },
  };
}
