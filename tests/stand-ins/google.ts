import { randomUUID } from "node:crypto";
import {
  type AugmentedRequest,
  type MutableRedirectUri,
  type MutableResponse,
  type MutableToken,
  OAuth2Server,
} from "oauth2-mock-server";
import { z } from "zod";

export const GMAIL_READ_SCOPE = "https://www.googleapis.com/auth/gmail.readonly";

export interface GoogleAccount {
  sub: string;
  email: string;
  name: string;
  emailVerified?: boolean;
}

interface Grant {
  account: GoogleAccount;
  scopes: string[];
}

interface Authorization extends Grant {
  redirectUri: string | undefined;
  usesPkce: boolean;
  earnsRefreshToken: boolean;
}

const fieldsOf = (value: unknown) => z.record(z.string(), z.string()).catch({}).parse(value);

/** Google's OpenID Connect and OAuth endpoints: sign-in, Gmail consent, refresh and revocation. */
export class GoogleStandIn {
  readonly clientId = "keepsake-test.apps.googleusercontent.example";
  readonly clientSecret = "test-client-secret";
  /** Who is at the browser. */
  account: GoogleAccount = { sub: "1001", email: "robin@gmail.example", name: "Robin Example" };
  /** What they do on the consent screen. */
  consent: "allow" | "untick-gmail" | "deny" = "allow";
  /** Addresses whose grant the app has revoked. */
  readonly revoked: string[] = [];
  refreshCount = 0;

  // The library's own revocation route never reads the token, so ours takes its place.
  private readonly server = new OAuth2Server(undefined, undefined, { endpoints: { revoke: "/unused" } });
  private readonly codes = new Map<string, Authorization>();
  private readonly accessTokens = new Map<string, Grant>();
  private readonly refreshTokens = new Map<string, Grant>();

  get url(): string {
    return `http://127.0.0.1:${this.server.address().port}`;
  }

  /** The settings that point Keepsake here. */
  get env() {
    return {
      AUTH_GOOGLE_ID: this.clientId,
      AUTH_GOOGLE_SECRET: this.clientSecret,
      AUTH_GOOGLE_ISSUER: this.url,
    };
  }

  async start(port: number): Promise<this> {
    const { issuer, service } = this.server;
    await issuer.keys.generate("RS256");
    service.on("beforeWellKnownOpenIdConfiguration", ({ body }: MutableResponse) => {
      Object.assign(body, {
        revocation_endpoint: `${this.url}/revoke`,
        token_endpoint_auth_methods_supported: ["client_secret_post", "client_secret_basic"],
      });
    });
    service.on("beforeAuthorizeRedirect", (redirect, request) => this.authorize(redirect, request));
    service.on("beforeTokenSigning", ({ payload }: MutableToken, request: AugmentedRequest) => {
      const { code = "", refresh_token = "" } = fieldsOf(request.body);
      const grant = this.codes.get(code) ?? this.refreshTokens.get(refresh_token);
      if (grant) Object.assign(payload, claimsOf(grant.account));
    });
    service.on("beforeResponse", (response: MutableResponse, request: AugmentedRequest) => {
      Object.assign(response, this.issueTokens(response, request));
    });
    service.on("beforeUserinfo", (response: MutableResponse, request: AugmentedRequest) => {
      const grant = this.grantOf(request.headers.authorization);
      Object.assign(response, grant ? { body: claimsOf(grant.account) } : refusal(401, "invalid_request"));
    });
    service.addRoute("POST", "/revoke", (request, response) => {
      response.writeHead(this.revoke(fieldsOf(request.body).token ?? "") ? 200 : 400).end();
    });
    await this.server.start(port, "127.0.0.1");
    issuer.url = this.url;
    return this;
  }

  stop(): Promise<void> {
    return this.server.stop();
  }

  /** What an Authorization header is good for. */
  grantOf(header: string | undefined): Grant | undefined {
    return this.accessTokens.get(header?.replace(/^Bearer /, "") ?? "");
  }

  expireAccessTokens(): void {
    this.accessTokens.clear();
  }

  /** As when the user withdraws access, or a Testing app's seven days run out. */
  killTokens(email = this.account.email): void {
    for (const tokens of [this.accessTokens, this.refreshTokens]) {
      for (const [token, grant] of tokens) if (grant.account.email === email) tokens.delete(token);
    }
  }

  private authorize({ url }: MutableRedirectUri, request: AugmentedRequest): void {
    const query = fieldsOf(request.query);
    const code = url.searchParams.get("code");
    if (!code) return;
    if (this.consent === "deny" || query.client_id !== this.clientId || !query.scope) {
      url.searchParams.delete("code");
      url.searchParams.set("error", this.consent === "deny" ? "access_denied" : "invalid_request");
      return;
    }
    const { account } = this;
    const isFirstConsent = ![...this.refreshTokens.values()].some((old) => old.account.sub === account.sub);
    this.codes.set(code, {
      account,
      scopes: query.scope
        .split(" ")
        .filter((scope) => this.consent === "allow" || scope !== GMAIL_READ_SCOPE),
      redirectUri: query.redirect_uri,
      usesPkce: "code_challenge" in query,
      earnsRefreshToken:
        query.access_type === "offline" && (isFirstConsent || /\bconsent\b/.test(query.prompt ?? "")),
    });
  }

  private issueTokens(draft: MutableResponse, request: AugmentedRequest): MutableResponse {
    const form = fieldsOf(request.body);
    if (!this.isOurClient(form, request.headers.authorization)) return refusal(401, "invalid_client");
    const isRefresh = form.grant_type === "refresh_token";
    const authorization = isRefresh ? undefined : this.redeem(form);
    const grant = isRefresh ? this.refreshTokens.get(form.refresh_token ?? "") : authorization;
    if (!grant) return refusal(400, "invalid_grant");
    if (isRefresh) this.refreshCount += 1;

    const accessToken = `ya29.${randomUUID()}`;
    const refreshToken = authorization?.earnsRefreshToken ? `1//${randomUUID()}` : undefined;
    this.accessTokens.set(accessToken, grant);
    if (refreshToken) this.refreshTokens.set(refreshToken, grant);
    const body = {
      access_token: accessToken,
      token_type: "Bearer",
      expires_in: 3599,
      scope: grant.scopes.join(" "),
      refresh_token: refreshToken,
      id_token: grant.scopes.includes("openid") && draft.body ? draft.body.id_token : undefined,
    };
    return { statusCode: 200, body };
  }

  /** A code works once, for its own redirect URI. The library has checked any PKCE verifier. */
  private redeem({ code = "", redirect_uri, code_verifier }: Record<string, string>) {
    const authorization = this.codes.get(code);
    this.codes.delete(code);
    if (!authorization || authorization.redirectUri !== redirect_uri) return undefined;
    return authorization.usesPkce && !code_verifier ? undefined : authorization;
  }

  private isOurClient(form: Record<string, string>, header: string | undefined): boolean {
    const [id, secret] = header?.startsWith("Basic ")
      ? atob(header.slice("Basic ".length)).split(":").map(decodeURIComponent)
      : [form.client_id, form.client_secret];
    return id === this.clientId && secret === this.clientSecret;
  }

  private revoke(token: string): boolean {
    const grant = this.refreshTokens.get(token) ?? this.accessTokens.get(token);
    if (!grant) return false;
    this.killTokens(grant.account.email);
    this.revoked.push(grant.account.email);
    return true;
  }
}

function claimsOf({ sub, email, name, emailVerified = true }: GoogleAccount) {
  return { sub, email, name, email_verified: emailVerified };
}

function refusal(statusCode: number, error: string): MutableResponse {
  return { statusCode, body: { error, error_description: "Refused by the Google stand-in." } };
}

export const startGoogle = (port = 0) => new GoogleStandIn().start(port);
