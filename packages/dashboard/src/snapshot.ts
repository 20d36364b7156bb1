// What the page and the text summary are made from. A field is optional if a snapshot of release 0.1 lacks it.

export interface Shown {
  id: string;
  title: string;
  type: string;
  /** `records`, `inbox`, `tasks`, or in a private snapshot `candidates`. */
  place: string;
  stale: boolean;
  /** Why it no longer holds: `invalidated`, or `superseded by` some records. */
  retired?: string;
  body: string;
  file: string;
  date?: string;
  cites?: string[];
  /** Those of `cites` whose code has changed, and how. */
  changes?: { cite: string; diff: string }[];
  tags?: string[];
  /** The keys of the concepts that it names. */
  links?: string[];
  /** Where each `[[link]]` in its body leads, by the text before any `|`: to a record's file, or else to a concept. */
  targets?: { link: string; file?: string; concept: string }[];
  /** Its task, or why it waits. */
  note?: string;
}

export interface Named {
  id: string;
  title: string;
}

export interface ShownHost {
  name: string;
  /** What is true of this checkout. The other fields say what the host's adapter can do. */
  state?: 'working' | 'needs a step' | 'off';
  /** Why it is not working, and what to do. */
  advice?: string;
  lastFired?: string;
  evidence: string;
  asks: boolean;
  partial: string[];
  gaps: string[];
  ruleTokens: number;
}

export interface ShownRule {
  file: string;
  /** `always`, or the globs or the occasion that it is for. */
  scope: string;
  /** Its preset, and whether it is required, overridden or off. */
  marks: string[];
  /** `how` is the way by which it arrives, or why it does not. */
  hosts: { name: string; gets: boolean; how: string }[];
  checks: { kind: string; pattern: string }[];
}

/** What must not be shared. */
export interface PrivateParts {
  /** Newest first. */
  timeline: { id: string; at: string; host?: string; call?: string; files: { path: string; change: string }[] }[];
  notKept: { path: string; reason: string }[];
  journal: { host: string; at: string; branch?: string; summary: string[] }[];
  vault?: { entries: Shown[]; waiting: (Named & { reason: string })[] };
}

export interface Snapshot {
  project: string;
  branch?: string;
  at: string;
  /** The command that advice names. The default is `keelson`. */
  command?: string;
  profile: string;
  level: string;
  hosts: ShownHost[];
  /** What `doctor` finds. Absent if no adapter was given, since nothing could then be checked. */
  findings?: { level: string; text: string }[];
  /** As `status` counts them: the inbox with its private candidates, and the notes of this branch's task alone. */
  counts?: { records: number; inbox: number; taskNotes: number };
  /** What every conversation pays, beside its host's rules. */
  tokens: { name: string; tokens: number }[];
  entries: Shown[];
  contradictions?: Named[][];
  ruleCandidates?: Named[];
  /** The latest of each task, as Markdown. */
  handoffs?: { task: string; written: string; text: string }[];
  /** Why some handoffs are not among those. */
  unreadable?: string[];
  graph: {
    /** `file` is that of the record which goes by the concept's name. */
    concepts: { name: string; key: string; documents: number; file?: string }[];
    edges: { from: string; to: string; weight: number }[];
    /** How many concepts there are. Only the most used are drawn. */
    total?: number;
  };
  rules?: ShownRule[];
  presets?: { name: string; source: string; ref?: string; commit: string }[];
  /** The whole log, newest first. */
  decisions: { at: string; host: string; decision: string; rule: string; part: string; note?: string }[];
  /** What the definition of done made of the last stop. */
  verdict?: { state: string; at: string; detail: string };
  work: { kind: string; title: string; state: string; detail: string }[];
  /** Whether the folder is a personal vault, whose records only a private snapshot has. */
  isVault?: boolean;
  private?: PrivateParts;
}
