import * as oauth from "oauth4webapi";
import { z } from "zod";
import { AppError } from "@/lib/base/errors";
import { config } from "@/lib/platform/config";
import { reconnectNeeded } from "../mailboxes/credentials";

const GMAIL_READ_SCOPE = "https://www.googleapis.com/auth/gmail.readonly";
const TIMEOUT_MS = 15_000;

export const gmailTokensSchema = z.object({
  refreshToken: z.string(),
  accessToken: z.string(),
  expiresAt: z.number(),
});
type GmailTokens = z.infer<typeof gmailTokensSchema>;

/** The two random values that tie Google's answer to the request that we made. */
interface ConsentSecrets {
  state: string;
  verifier: string;
}

export const gmailRedirectUri = () => new URL("/api/mailboxes/gmail/callback", config().url).href;

export function googleSettings() {
  const { google } = config();
  if (!google)
    throw reconnectNeeded("This server has no Google credentials. Settings → Mail shows how to add them.");
  return google;
}

const unreachable = (cause: unknown) =>
  new AppError("unavailable", "Google's sign-in service did not answer properly. Try again in a minute.", {
    cause,
  });

async function discoverGoogle() {
  const { issuer: issuerUrl, clientId, clientSecret } = googleSettings();
  const issuer = new URL(issuerUrl);
  const options = {
    signal: () => AbortSignal.timeout(TIMEOUT_MS),
    [oauth.allowInsecureRequests]: issuer.protocol === "http:",
  };
  try {
    const server = await oauth.processDiscoveryResponse(
      issuer,
      await oauth.discoveryRequest(issuer, options),
    );
    return { server, client: { client_id: clientId }, secret: oauth.ClientSecretPost(clientSecret), options };
  } catch (cause) {
    throw unreachable(cause);
  }
}

export async function beginConsent(loginHint?: string): Promise<ConsentSecrets & { url: string }> {
  const { server, client } = await discoverGoogle();
  if (!server.authorization_endpoint) throw unreachable(null);
  const [state, verifier] = [oauth.generateRandomState(), oauth.generateRandomCodeVerifier()];
  const query = new URLSearchParams({
    client_id: client.client_id,
    redirect_uri: gmailRedirectUri(),
    response_type: "code",
    scope: GMAIL_READ_SCOPE,
    // Without both of these, Google gives a refresh token on the first consent at most.
    access_type: "offline",
    prompt: "consent select_account",
    state,
    code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
    code_challenge_method: "S256",
    ...(loginHint && { login_hint: loginHint }),
  });
  return { state, verifier, url: `${server.authorization_endpoint}?${query}` };
}

/** Null when the user unticked Gmail on the consent screen. */
export async function redeemConsent(
  answer: URLSearchParams,
  secrets: ConsentSecrets,
): Promise<GmailTokens | null> {
  const { server, client, secret, options } = await discoverGoogle();
  try {
    const code = oauth.validateAuthResponse(server, client, answer, secrets.state);
    const response = await oauth.authorizationCodeGrantRequest(
      server,
      client,
      secret,
      code,
      gmailRedirectUri(),
      secrets.verifier,
      options,
    );
    const reply = await oauth.processAuthorizationCodeResponse(server, client, response);
    const canRead = reply.scope?.split(" ").includes(GMAIL_READ_SCOPE);
    return canRead && reply.refresh_token ? tokensOf(reply, reply.refresh_token) : null;
  } catch (cause) {
    throw explainRefusal(cause);
  }
}

export async function refreshTokens({ refreshToken }: GmailTokens): Promise<GmailTokens> {
  const { server, client, secret, options } = await discoverGoogle();
  try {
    const response = await oauth.refreshTokenGrantRequest(server, client, secret, refreshToken, options);
    const reply = await oauth.processRefreshTokenResponse(server, client, response);
    return tokensOf(reply, reply.refresh_token ?? refreshToken);
  } catch (cause) {
    throw explainRefusal(cause);
  }
}

/** True when the grant is gone, which it already was if Google answers 400. */
export async function revokeTokens({ refreshToken }: GmailTokens): Promise<boolean> {
  try {
    const { server, client, options } = await discoverGoogle();
    const response = await oauth.revocationRequest(server, client, oauth.None(), refreshToken, options);
    return response.ok || response.status === 400;
  } catch {
    return false;
  }
}

function tokensOf(reply: oauth.TokenEndpointResponse, refreshToken: string): GmailTokens {
  return {
    refreshToken,
    accessToken: reply.access_token,
    expiresAt: Date.now() + (reply.expires_in ?? 0) * 1000,
  };
}

function explainRefusal(cause: unknown): AppError {
  const code = cause instanceof oauth.ResponseBodyError ? cause.error : "";
  if (code === "invalid_grant")
    return reconnectNeeded("Google has ended Keepsake's access to this mailbox. Reconnect it.");
  if (code.endsWith("_client")) {
    return reconnectNeeded("Google refused this server's client ID or secret. Correct them, then reconnect.");
  }
  return unreachable(cause);
}
