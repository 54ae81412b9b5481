import { APICallError, NoObjectGeneratedError, NoOutputGeneratedError, RetryError } from "ai";
import { AppError } from "@/lib/base/errors";
import { config } from "@/lib/platform/config";
import { WorkPaused } from "@/lib/platform/jobs/paused";
import { explainVertexError } from "./vertex-failure";

const BILLING_PAUSE_MS = 60 * 60_000;
const OUTAGE_RETRY_SECONDS = 10 * 60;
const UNREACHABLE = "The model's server could not be reached.";
const BILLING_REFUSAL = /insufficient_quota|BILLING_DISABLED/;
const CONTEXT_OVERFLOW = /context[ _](?:length|size|window)/i;
const CONTEXT_TOO_SMALL =
  "The model's context is too small. Raise it on the model's server, to at least KEEPSAKE_MODEL_CONTEXT_TOKENS.";

/**
 * The SDK's error as a short cause that is safe to show. A provider's own message is never passed on:
 * it can quote the key or the prompt. `details.retriable` says whether asking again may help.
 */
export function toModelFailure(thrown: unknown, modelSetting = "KEEPSAKE_MODEL"): AppError {
  const { model } = config();
  const error = RetryError.isInstance(thrown) ? thrown.lastError : thrown;
  const failure = (message: string, retriable: boolean, retryAfterSeconds?: number) =>
    new AppError("unavailable", message, { cause: error, details: { retriable }, retryAfterSeconds });
  // A call that was turned away costs nothing, so its task may keep coming back unasked.
  const outage = (message: string) => failure(message, true, OUTAGE_RETRY_SECONDS);

  if (NoObjectGeneratedError.isInstance(error) && error.finishReason === "length") {
    return failure("The model ran out of room before it finished its answer.", true);
  }
  if (NoObjectGeneratedError.isInstance(error) || NoOutputGeneratedError.isInstance(error)) {
    return failure("The model's answer was not in the form that was asked for.", true);
  }
  if (error instanceof Error && ["TimeoutError", "AbortError"].includes(error.name)) {
    return failure("The model did not answer in time.", true);
  }
  const { statusCode: status, responseBody = "" } = APICallError.isInstance(error) ? error : {};
  if (status === 402 || BILLING_REFUSAL.test(responseBody)) {
    return new WorkPaused(
      "The model's account is out of credit or over its spending limit. Keepsake tries again every hour.",
      new Date(Date.now() + BILLING_PAUSE_MS),
    );
  }
  const mistake = model?.provider === "vertex" && explainVertexError(error, model.location, modelSetting);
  if (mistake) return failure(mistake, false);
  if (!APICallError.isInstance(error)) return failure(UNREACHABLE, true);

  if (status === undefined) return outage(UNREACHABLE);
  if (status === 400 && model?.provider === "compatible" && CONTEXT_OVERFLOW.test(responseBody))
    return failure(CONTEXT_TOO_SMALL, false);
  if (status === 401 || status === 403) return failure("The model's provider refused the key.", false);
  if (status === 404) return failure(`The provider does not know that model. Check ${modelSetting}.`, false);
  if (status === 429) return outage("The model's provider is limiting requests.");
  if (status < 300) return failure("The model's server sent an answer that could not be read.", true);
  const message = `The model's server answered with error ${status}.`;
  return error.isRetryable ? outage(message) : failure(message, false);
}
