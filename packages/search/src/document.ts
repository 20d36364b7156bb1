/** What the index holds. `Data` is anything else that the caller wants back, as JSON. */
export interface Document<Data = unknown> {
  /** Where it came from, such as a file. One source gives one document. */
  source: string;
  /** Changes whenever the source does. */
  stamp: string;
  id: string;
  body: string;
  title?: string;
  /** Further names that links may use, beside its title, its id and its source's file name. They are searched as its title is. */
  aliases?: string[];
  tags?: string[];
  type?: string;
  /** A set of documents that a search can be limited to. */
  group?: string;
  /** Files or globs that it is about. */
  paths?: string[];
  author?: string;
  /** Milliseconds since 1970. */
  created?: number;
  /** When it was last known to be true. */
  refreshed?: number;
  /** Orders `list` together with `refreshed`. The default is 1. */
  weight?: number;
  /** Documents of one thread lend each other context, in order of `position`. */
  thread?: string;
  position?: number;
  /** False keeps it out of the concept graph. */
  linked?: boolean;
  data?: Data;
}

/** Which documents count. */
export interface Filter {
  id?: string;
  source?: string;
  thread?: string;
  /** Documents whose `source` starts with this, in any letter case. */
  under?: string;
  groups?: readonly string[];
  types?: readonly string[];
  /** All of these, in any letter case. */
  tags?: readonly string[];
  /** Documents whose `paths` could hold one of these files. A glob counts by the folder that it starts in. */
  near?: readonly string[];
  /** Only documents that have `paths`. */
  hasPaths?: boolean;
  /** Leaves out documents whose `weight` is 0. */
  inForce?: boolean;
  since?: number;
  until?: number;
}

/** A document that a search found. */
export interface Hit<Data = unknown> {
  document: Document<Data>;
  score: number;
  /** What the score is made of. */
  parts: Record<string, number>;
}

/** Turns texts into vectors. `@keelson/embeddings` has one. */
export interface Embedder {
  /** Changes whenever the vectors would. */
  name: string;
  /** A multiple of 8. */
  dimensions: number;
  embed(texts: readonly string[]): Promise<Float32Array[]>;
  /** The share of a text that is in a script that the model knows. The default is all of it. */
  fluency?(text: string): number;
}

export interface Meaning {
  /** The query's vector, from the embedder that the index last used. */
  vector: Float32Array;
  /** What the embedder's `fluency` says of the query. */
  fluency?: number;
  /** Leave the words out of it. */
  only?: boolean;
}

/** A sentence or a line to find documents for. */
export interface Passage {
  text: string;
  meaning?: Meaning;
}

/** Filters, paging and ranking for a search. */
export interface SearchOptions extends Filter {
  limit?: number;
  offset?: number;
  /** What "yesterday" is relative to. */
  now?: number;
  meaning?: Meaning;
  /** A factor on each score, such as for age. */
  weigh?(document: Pick<Document, 'id' | 'type' | 'refreshed'>): number;
}
