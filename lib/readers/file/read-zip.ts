// A zip is read by its directory, which comes last. Going by the headers on the way misreads an entry that is stored
// with no size ahead of it, and a zip within a zip.
import { isUtf8 } from "node:buffer";
import { closeSync } from "node:fs";
import { crc32 } from "node:zlib";
import type { Entry as ZipEntry, ZipFile } from "yauzl";
import { AppError } from "@/lib/base/errors";
import type { Allowance } from "./allowance";
import { type Entry, orDamaged } from "./entry";
import { type Scratch, spool } from "./spool";

/** Names are only shown, so none is refused as an unsafe path. */
const OPTIONS = { lazyEntries: true, autoClose: false, decodeStrings: false };

const notUnpacked = (why: string) =>
  new AppError("unreadable", `This file ${why}. Unpack the archive, and import the file.`);

async function* contentOf(zip: ZipFile, entry: ZipEntry, allowance: Allowance): AsyncGenerator<Uint8Array> {
  if (entry.isEncrypted()) throw notUnpacked("is protected by a password");
  if (!entry.canDecodeFileData()) throw notUnpacked("is compressed in a way that Keepsake cannot read");
  // The stream fails if it goes past the size that is stated.
  allowance.claimBytes(entry.uncompressedSize);
  let checksum = 0;
  for await (const chunk of await zip.openReadStreamPromise(entry)) {
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (checksum !== entry.crc32) throw new Error("The checksum differs");
}

async function openZip(content: AsyncIterable<Uint8Array>, scratch: Scratch): Promise<ZipFile> {
  const { fromBufferPromise, fromFdPromise } = await import("yauzl");
  const source = await spool(content, scratch);
  if (typeof source !== "number") return fromBufferPromise(source, OPTIONS);
  return fromFdPromise(source, OPTIONS).catch((error: unknown) => {
    closeSync(source);
    throw error;
  });
}

export async function* readZip(
  content: AsyncIterable<Uint8Array>,
  allowance: Allowance,
  scratch: Scratch,
): AsyncGenerator<Entry> {
  const { getFileNameLowLevel } = await import("yauzl");
  const zip = await openZip(content, scratch);
  try {
    allowance.claimEntries(zip.entryCount);
    for await (const entry of zip.eachEntry()) {
      const { generalPurposeBitFlag, fileNameRaw, extraFields } = entry;
      // macOS writes UTF-8 without saying so.
      const name = isUtf8(fileNameRaw)
        ? fileNameRaw.toString()
        : getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
      const path = name.replaceAll("\\", "/");
      if (path.endsWith("/")) continue;
      const chunks = orDamaged(contentOf(zip, entry, allowance));
      try {
        yield { path, content: chunks };
      } finally {
        await chunks.return(undefined);
      }
    }
  } finally {
    zip.close();
  }
}
