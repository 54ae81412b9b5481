import { fsyncSync } from "node:fs";
import { join } from "node:path";
import { fsyncDirectory } from "@/lib/platform/data-folder/durable";
import type { Attributes, EmscriptenModule, FileNode } from "./emscripten";

export type FileChange = { path: string } & (
  | { kind: "create" | "remove" | "remove-folder" }
  | { kind: "write"; position: number; length: number }
  | { kind: "truncate"; size: number }
  | { kind: "rename"; to: string }
);

export interface FileObserver {
  beforeChange(change: FileChange): void;
  afterSync?(path: string): void;
}

const ownerOnly = (mode: number) => mode & ~0o077;

/**
 * Emscripten's file system ignores fsync, so that a commit would not survive a power cut, and sets modes
 * without regard to the umask. This mends both, and tells `observer` what is done to the files.
 */
export function hookFileSystem({ FS, NODEFS }: EmscriptenModule, observer: Required<FileObserver>): void {
  const [nodes, streams] = [{ ...NODEFS.node_ops }, { ...NODEFS.stream_ops }];
  const pathOf = (node: FileNode, name = "") => join(NODEFS.realPath(node), name);
  const before = (change: FileChange) => NODEFS.tryFSOperation(() => observer.beforeChange(change));

  function beforeSetting(node: FileNode, attributes: Attributes): Attributes {
    const { mode, size } = attributes;
    if (size !== undefined) before({ kind: "truncate", path: pathOf(node), size });
    return mode === undefined ? attributes : { ...attributes, mode: ownerOnly(mode) };
  }

  NODEFS.node_ops.mknod = (parent, name, mode, device) => {
    before({ kind: "create", path: pathOf(parent, name) });
    return nodes.mknod(parent, name, ownerOnly(mode), device);
  };
  NODEFS.node_ops.rename = (node, folder, name) => {
    before({ kind: "rename", path: pathOf(node), to: pathOf(folder, name) });
    nodes.rename(node, folder, name);
  };
  NODEFS.node_ops.unlink = (parent, name) => {
    before({ kind: "remove", path: pathOf(parent, name) });
    nodes.unlink(parent, name);
  };
  NODEFS.node_ops.rmdir = (parent, name) => {
    before({ kind: "remove-folder", path: pathOf(parent, name) });
    nodes.rmdir(parent, name);
  };
  NODEFS.node_ops.setattr = (node, attributes) => nodes.setattr(node, beforeSetting(node, attributes));
  NODEFS.stream_ops.setattr = (stream, attributes) =>
    streams.setattr(stream, beforeSetting(stream.node, attributes));

  NODEFS.stream_ops.write = (stream, bytes, offset, length, position) => {
    before({ kind: "write", path: pathOf(stream.node), position, length });
    // A disk that fills up takes part of a write, and gives its reason only to the next.
    for (let done = 0; done < length; ) {
      done += streams.write(stream, bytes, offset + done, length - done, position + done);
    }
    return length;
  };
  NODEFS.stream_ops.fsync = ({ node, nfd }) =>
    NODEFS.tryFSOperation(() => {
      if (FS.isDir(node.mode)) fsyncDirectory(nfd);
      else fsyncSync(nfd);
      observer.afterSync(pathOf(node));
      return 0;
    });
}
