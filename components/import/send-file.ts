import { ApiError } from "@/components/hooks/api";
import {
  type ImportOptions,
  type ImportResult,
  importPath,
  importResultSchema,
} from "@/lib/imports/contract";

const CUT_OFF = "The upload was cut off. Try again: it carries on where it stopped.";

/** Uses XMLHttpRequest, because `fetch` cannot report how much of a file it has sent. */
export async function sendFile(
  file: File,
  options: ImportOptions,
  { signal, onProgress }: { signal: AbortSignal; onProgress: (bytesSent: number) => void },
): Promise<ImportResult> {
  const request = new XMLHttpRequest();
  request.open("POST", importPath(options));
  request.responseType = "json";
  request.upload.onprogress = ({ loaded }) => onProgress(loaded);
  signal.addEventListener("abort", () => request.abort());
  await new Promise((resolve) => {
    request.onloadend = resolve;
    request.send(file);
  });
  if (request.status === 0)
    throw new Error(signal.aborted ? "Stopped. What was imported so far stays." : CUT_OFF);
  if (request.status >= 300) throw new ApiError(request.status, request.response);
  return importResultSchema.parse(request.response);
}
