import { inMegabytes, MEGABYTE } from "@/lib/base/bytes";
import { AppError } from "@/lib/base/errors";
import { admissionOf } from "./admission";
import { withDeadline } from "./deadline";

/** An upload may take hours, so what is limited is its silence. */
const STALL_SECONDS = 120;

const stalled = () =>
  new AppError("bad_request", `The transfer stalled: nothing came for ${STALL_SECONDS} seconds.`);

function tooLarge(maxBytes: number): AppError {
  const limit = maxBytes < MEGABYTE ? `${Math.round(maxBytes / 1024)} KB` : inMegabytes(maxBytes);
  return new AppError("too_large", `That is larger than the limit of ${limit}.`);
}

/** Leaving the loop early does not cancel the stream, which would drop the connection before the reply. */
export async function* chunksOf(message: Request | Response): AsyncGenerator<Uint8Array> {
  const reader = message.body?.getReader();
  if (!reader) return;
  const admission = admissionOf(message);
  const cutOff = (cause: unknown) =>
    Promise.reject(new AppError("bad_request", "The transfer was cut off.", { cause }));
  const read = () => {
    const reading = withDeadline(reader.read().catch(cutOff), STALL_SECONDS * 1000, stalled);
    return admission ? admission.pace.measure(reading) : reading;
  };
  let size = 0;
  try {
    await admission?.allow(size);
    for (let next = await read(); !next.done; next = await read()) {
      size += next.value.length;
      await admission?.allow(size);
      yield next.value;
    }
  } finally {
    reader.releaseLock();
  }
}

/** A browser reads no reply until its upload is taken. */
export function discardBody(request: Request): void {
  request.body?.pipeTo(new WritableStream()).catch(() => {});
}

/** For an upload that `work` may refuse halfway. */
export async function withUpload<T>(
  request: Request,
  work: (chunks: AsyncGenerator<Uint8Array>) => Promise<T>,
): Promise<T> {
  const chunks = chunksOf(request);
  try {
    return await work(chunks);
  } finally {
    await chunks.return(undefined);
    discardBody(request);
  }
}

export async function collectBytes(source: AsyncIterable<Uint8Array>, maxBytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of source) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge(maxBytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Reads a body, refusing it as soon as it passes `maxBytes`: route handlers have no limit of their own. */
export async function readBytes(request: Request, maxBytes: number): Promise<Buffer> {
  if (Number(request.headers.get("content-length")) > maxBytes) throw tooLarge(maxBytes);
  return collectBytes(chunksOf(request), maxBytes);
}
