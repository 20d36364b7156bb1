/** What the index holds. `Data` is anything else that the caller wants back, as JSON. */
export interface Document<Data = unknown> {
  /** Where it came from, such as a file. One source gives one document. */
  source: string;
  /** Changes whenever the source does. */
  stamp: string;
  id: string;
  body: string;
  title?: string;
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
  data?: Data;
}

export interface Filter {
  id?: string;
  thread?: string;
  groups?: readonly string[];
  types?: readonly string[];
  /** All of these, in any letter case. */
  tags?: readonly string[];
  /** Documents whose `paths` could hold one of these files. A glob counts by the folder that it starts in. */
  near?: readonly string[];
  since?: number;
  until?: number;
}

export interface Hit<Data = unknown> {
  document: Document<Data>;
  score: number;
  /** What the score is made of. */
  parts: Record<string, number>;
}
