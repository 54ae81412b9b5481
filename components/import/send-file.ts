import { z } from "zod";
import { ApiError, api } from "@/components/hooks/api";
import { STATUS_PATH } from "@/components/hooks/use-refresh";
import {
  type ImportOptions,
  type ImportResult,
  importPath,
  importResultSchema,
} from "@/lib/features/imports/contract";

const CUT_OFF = "The upload was cut off. Try again: it carries on where it stopped.";
const STOPPED = "Stopped. What was imported so far stays.";
const DISK_POLL_SECONDS = 3;

const diskFullSchema = z.object({ code: z.literal("disk_full") });
const lowDiskSchema = z.object({ lowDisk: z.literal(true) });

interface Watcher {
  signal: AbortSignal;
  onProgress: (bytesSent: number) => void;
  /** The server cannot take the file yet. It is sent again once it can. */
  onWait?: (reason: string) => void;
}

export async function sendFile(file: File, options: ImportOptions, watcher: Watcher): Promise<ImportResult> {
  const { signal, onProgress, onWait } = watcher;
  while (!signal.aborted) {
    const request = await post(file, options, watcher);
    if (request.status === 0) break;
    if (request.status < 300) return importResultSchema.parse(request.response);

    const seconds = Number(request.getResponseHeader("retry-after")) || DISK_POLL_SECONDS;
    if (diskFullSchema.safeParse(request.response).success) {
      onWait?.("Waiting for space on the disk");
      await waitForSpace(seconds, signal);
    } else if (request.status === 429) {
      onWait?.("Waiting for other uploads");
      await sleep(seconds, signal);
    } else throw new ApiError(request.status, request.response);
    onProgress(0);
  }
  throw new Error(signal.aborted ? STOPPED : CUT_OFF);
}

/** Uses XMLHttpRequest, because `fetch` cannot report how much of a file it has sent. */
function post(file: File, options: ImportOptions, { signal, onProgress }: Watcher): Promise<XMLHttpRequest> {
  const request = new XMLHttpRequest();
  request.open("POST", importPath(options));
  request.responseType = "json";
  request.upload.onprogress = ({ loaded }) => onProgress(loaded);
  signal.addEventListener("abort", () => request.abort());
  return new Promise((resolve) => {
    request.onloadend = () => resolve(request);
    request.send(file);
  });
}

/** Asks for the status, since a browser sends the whole file before it reads a refusal. */
async function waitForSpace(retrySeconds: number, signal: AbortSignal): Promise<void> {
  const isLow = async () => lowDiskSchema.safeParse(await api(STATUS_PATH).catch(() => null)).success;
  // There may be room for small files, and not for this one.
  if (!(await isLow())) return sleep(retrySeconds, signal);
  do await sleep(DISK_POLL_SECONDS, signal);
  while (!signal.aborted && (await isLow()));
}

function sleep(seconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = () => {
      signal.removeEventListener("abort", wake);
      resolve();
    };
    signal.addEventListener("abort", wake);
    setTimeout(wake, signal.aborted ? 0 : seconds * 1000);
  });
}
