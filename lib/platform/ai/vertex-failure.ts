import { APICallError } from "ai";
import { z } from "zod";

/** Google's token endpoint turned the key down, so Vertex AI itself was never called. */
const tokenRefusalSchema = z.object({
  response: z.object({
    status: z.literal([400, 401, 403]),
    data: z.object({ error: z.string(), error_description: z.string().default("") }),
  }),
});

const signingErrorSchema = z.object({ code: z.string().startsWith("ERR_OSSL") });

const NEW_KEY = "Create a new key, and name its file in VERTEX_SERVICE_ACCOUNT_PATH.";

function explainForbidden(body: string): string {
  if (body.includes("SERVICE_DISABLED"))
    return "The Vertex AI API is not enabled in the Google Cloud project. Enable aiplatform.googleapis.com there.";
  if (/CONSUMER_(?:INVALID|SUSPENDED)/.test(body))
    return "The Google Cloud project does not exist or is suspended. Check GOOGLE_CLOUD_PROJECT_ID.";
  if (/IAM_PERMISSION_DENIED|Permission '?aiplatform\./.test(body))
    return "The service account lacks a role in the Google Cloud project. Grant it Vertex AI User (roles/aiplatform.user).";
  return "Google denied access to Vertex AI. Check the service account's role and the organisation's policies.";
}

/** What to mend in the Vertex AI setup, or null when the error is of another kind. */
export function explainVertexError(error: unknown, location: string, modelSetting: string): string | null {
  const refusal = tokenRefusalSchema.safeParse(error).data?.response.data;
  if (refusal) {
    return /timeframe|short-lived/.test(refusal.error_description)
      ? "Google refused the sign-in because this machine's clock is wrong. Set its date and time."
      : `Google refused the service account's key: the key or its account is deleted or disabled. ${NEW_KEY}`;
  }
  if (signingErrorSchema.safeParse(error).success) return `The service account's key is damaged. ${NEW_KEY}`;
  if (!APICallError.isInstance(error)) return null;
  if (error.statusCode === 403) return explainForbidden(error.responseBody ?? "");
  if (error.statusCode !== 404) return null;
  return `Vertex AI does not serve that model in the location "${location}". Check ${modelSetting} and GOOGLE_CLOUD_LOCATION.`;
}
