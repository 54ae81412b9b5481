export interface EmbedOptions {
  /** Who pays, when the embedder is a provider's. */
  userId: string;
  /** Someone is waiting for this: it goes ahead of indexing, and is not retried. */
  urgent?: boolean;
  signal?: AbortSignal;
}

export interface Embedder {
  /** Stored beside each vector. Vectors with different names are never compared. */
  name: string;
  /** One vector of unit length for each text, in order. No text may be empty. */
  embed(texts: string[], options: EmbedOptions): Promise<number[][]>;
}
