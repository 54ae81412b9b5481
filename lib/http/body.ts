import { AppError } from "@/lib/errors";

export const MEGABYTE = 1024 * 1024;

/** Reads a body, refusing it as soon as it passes `maxBytes`: route handlers have no limit of their own. */
export async function readBytes(request: Request, maxBytes: number): Promise<Buffer> {
  const tooLarge = () => {
    const limit =
      maxBytes < MEGABYTE ? `${Math.round(maxBytes / 1024)} KB` : `${Math.round(maxBytes / MEGABYTE)} MB`;
    return new AppError("too_large", `That is larger than the limit of ${limit}.`);
  };
  if (Number(request.headers.get("content-length")) > maxBytes) throw tooLarge();
  if (!request.body) return Buffer.alloc(0);

  const chunks: Uint8Array[] = [];
  let size = 0;
  const reader = request.body.getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > maxBytes) throw tooLarge();
    chunks.push(next.value);
  }
  return Buffer.concat(chunks);
}
