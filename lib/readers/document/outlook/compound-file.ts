// The container of a .msg ([MS-CFB]). msgreader and SheetJS follow a chain of sectors that loops until memory runs
// out, and a stranger can attach such a file, so this is ours.

const SIGNATURE = Buffer.from("d0cf11e0a1b11ae1", "hex");
const HEADER = { sectorShift: 30, directory: 48, miniTable: 60, moreTables: 68, tables: 76, end: 512 };
const ENTRY = { nameLength: 64, type: 66, left: 68, right: 72, child: 76, start: 116, size: 120, end: 128 };
const STREAM = 2;
const MINI_SECTOR_BYTES = 64;
/** A smaller stream lies in mini sectors. */
const LARGE_STREAM_BYTES = 4096;
const MAX_DEPTH = 16;

/** A folder of the file, by the names of what it holds. */
export interface Storage {
  streams: Map<string, () => Buffer>;
  storages: Map<string, Storage>;
}

export const isCompoundFile = (head: Uint8Array): boolean =>
  SIGNATURE.equals(head.subarray(0, SIGNATURE.length));

/** Hands out each piece of `bytes` once, so that no file leads in a circle or yields more than it holds. */
function piecesOf(bytes: Buffer, size: number): (index: number) => Buffer {
  const taken = new Set<number>();
  return (index) => {
    if (taken.has(index) || index * size >= bytes.length) throw new RangeError(`No piece ${index}`);
    taken.add(index);
    return bytes.subarray(index * size, (index + 1) * size);
  };
}

/** A negative number ends a chain. */
function chainsOf(take: (index: number) => Buffer, table: Buffer): (start: number) => Buffer {
  return (start) => {
    const pieces = [];
    for (let index = start; index >= 0; index = table.readInt32LE(index * 4)) pieces.push(take(index));
    return Buffer.concat(pieces);
  };
}

/** The table that gives each sector's successor. The header lists its first sectors, and a chain the rest. */
function readTable(file: Buffer, takeSector: (index: number) => Buffer): Buffer {
  const lists = [file.subarray(HEADER.tables, HEADER.end)];
  for (let next = file.readInt32LE(HEADER.moreTables); next >= 0; ) {
    const sector = takeSector(next);
    lists.push(sector.subarray(0, -4));
    next = sector.readInt32LE(sector.length - 4);
  }
  const list = Buffer.concat(lists);
  const indexes = Array.from({ length: list.length / 4 }, (_, at) => list.readInt32LE(at * 4));
  return Buffer.concat(indexes.filter((index) => index >= 0).map(takeSector));
}

/** A stream can be read once. Throws a RangeError where the file is damaged. */
export function readCompoundFile(file: Buffer): Storage {
  const sectorBytes = file.readUInt16LE(HEADER.sectorShift) === 12 ? 4096 : 512;
  const takeSector = piecesOf(file.subarray(sectorBytes), sectorBytes);
  const chainAt = chainsOf(takeSector, readTable(file, takeSector));
  const takeEntry = piecesOf(chainAt(file.readInt32LE(HEADER.directory)), ENTRY.end);
  const root = takeEntry(0);
  const miniChainAt = chainsOf(
    piecesOf(chainAt(root.readInt32LE(ENTRY.start)), MINI_SECTOR_BYTES),
    chainAt(file.readInt32LE(HEADER.miniTable)),
  );

  function readStream(entry: Buffer): Buffer {
    const size = entry.readUInt32LE(ENTRY.size);
    if (size === 0) return Buffer.alloc(0);
    const bytes = (size < LARGE_STREAM_BYTES ? miniChainAt : chainAt)(entry.readInt32LE(ENTRY.start));
    if (bytes.length < size) throw new RangeError("A stream is cut short");
    return bytes.subarray(0, size);
  }

  function readStorage(parent: Buffer, depth: number): Storage {
    if (depth > MAX_DEPTH) throw new RangeError("Storages are nested too deep");
    const storage: Storage = { streams: new Map(), storages: new Map() };
    const indexes = [parent.readInt32LE(ENTRY.child)];
    for (const index of indexes) {
      if (index < 0) continue;
      const entry = takeEntry(index);
      const name = entry.toString("utf16le", 0, entry.readUInt16LE(ENTRY.nameLength) - 2);
      if (entry[ENTRY.type] === STREAM) storage.streams.set(name, () => readStream(entry));
      else storage.storages.set(name, readStorage(entry, depth + 1));
      indexes.push(entry.readInt32LE(ENTRY.left), entry.readInt32LE(ENTRY.right));
    }
    return storage;
  }

  return readStorage(root, 0);
}
