// What compiling gives: the files to write, and the way by which each text reaches each host.
import type { Rule, SettingEdit } from '@keelson/core';
import type { Section } from '../block.ts';

/** A text to deliver: one of `.keelson/rules`, an instruction file where the team keeps it, or Keelson's own. */
export interface Item extends Rule {
  kind: 'rule' | 'source' | 'own';
  /** The hook holds it back while this file is there. */
  unlessPresent?: string;
  /** The hook brings it only while one of these files is there. */
  ifPresent?: string[];
  /** The hook holds it back in a host that was started in or under this folder. */
  unlessStartedIn?: string;
}

/** Whether the hook brings an item only on a machine where the usual way fails. */
export const isStandby = (item: Item): boolean => item.unlessPresent !== undefined || item.ifPresent !== undefined;

export interface GeneratedFile {
  file: string;
  text: string;
  /** The hosts that need it. Empty when all do. */
  hosts: string[];
  rule?: string;
  /** The file that this is a copy of. */
  source?: string;
  /** A copy's text without its frontmatter and notice. */
  body?: string;
  /** Lines in any order, which branches may add to. Nobody edits it, and with no lines there is no file. */
  isList?: boolean;
  /** The source of a file that carries one of the team's assets. Such a file is listed apart from the manifest. */
  carries?: string;
  /** It is a person's file, and gets no house style. */
  isVerbatim?: boolean;
  /** Of `text`, for a file that is not text. */
  encoding?: 'base64';
  executable?: boolean;
}

export interface Route {
  rule: Rule;
  host: string;
  via: 'root' | 'file' | 'hook' | 'pointer' | 'omitted';
  file?: string;
}

/** How one of the team's instruction files reaches one host. */
export interface Delivery {
  file: string;
  host: string;
  when: Rule['when'];
  paths: string[];
  /** `native` is a file that the host loads with no help. `equivalent` is one whose text it has from other files. */
  how: 'native' | 'equivalent' | 'import' | 'setting' | 'copy' | 'hook' | 'pointer' | 'withheld';
  /** Why it is withheld. */
  reason?: string;
}

export interface GeneratedBlock {
  file: string;
  sections: Section[];
  hosts: string[];
  /** Whether Prettier is told to leave it alone. */
  isShielded: boolean;
  /** Files that have to stay identical to this one, itself included. */
  twins: string[];
}

export interface Outputs {
  blocks: GeneratedBlock[];
  files: GeneratedFile[];
  settings: (SettingEdit & { host: string })[];
  routes: (Route & { rule: Item })[];
  deliveries: Delivery[];
}
