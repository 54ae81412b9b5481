/** A file that is made as it is sent. `fileName` is ours, never the user's. */
export function download(fileName: string, type: string, content: AsyncIterable<Uint8Array>): Response {
  return new Response(toStream(content), {
    headers: { "content-type": type, "content-disposition": `attachment; filename="${fileName}"` },
  });
}

/** Takes a chunk only when the reader wants one. */
export function toStream(content: AsyncIterable<Uint8Array>): ReadableStream<Uint8Array> {
  const chunks = content[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    async cancel() {
      await chunks.return?.();
    },
  });
}
