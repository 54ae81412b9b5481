// The internals of PGlite that this folder relies on. The tests of disk faults and damage fail if they change.

export interface FileNode {
  mode: number;
}

interface FileStream {
  node: FileNode;
  /** Node's own descriptor. */
  nfd: number;
}

export interface Attributes {
  mode?: number;
  size?: number;
}

export interface EmscriptenModule {
  FS: { isDir(mode: number): boolean; streams: (Partial<FileStream> | null)[] };
  NODEFS: {
    realPath(node: FileNode): string;
    /** Every call to Node's `fs` goes through this, which turns its failure into an errno. */
    tryFSOperation<T>(operation: () => T): T;
    node_ops: {
      mknod(parent: FileNode, name: string, mode: number, device: number): FileNode;
      setattr(node: FileNode, attributes: Attributes): void;
      rename(node: FileNode, folder: FileNode, name: string): void;
      unlink(parent: FileNode, name: string): void;
      rmdir(parent: FileNode, name: string): void;
    };
    stream_ops: {
      write(stream: FileStream, bytes: Uint8Array, offset: number, length: number, position: number): number;
      setattr(stream: FileStream, attributes: Attributes): void;
      fsync(stream: FileStream): number;
    };
  };
  stackRestore(pointer: number): void;
  _PostgresMainLoopOnce(): void;
  _PostgresMainLongJmp(): void;
  _PostgresSendReadyForQueryIfNecessary(): void;
  _pgl_run_atexit_funcs(): void;
}
