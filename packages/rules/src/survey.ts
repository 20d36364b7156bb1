// All that a plan is made from: the project as people wrote it, and what each host makes of that.
import type { Activation } from '@keelson/core';
import picomatch from 'picomatch/posix.js';
import { type Draft, openDraft } from './draft.ts';
import { splitRule } from './frontmatter.ts';
import { readManifest, readOriginals } from './manifest.ts';
import { settleBlocks } from './merges.ts';
import { type Checkout, openCheckout } from './model/checkout.ts';
import { type Host, type HostChoice, hostsOf, treeOf } from './model/hosts.ts';
import type { Load } from './model/loads.ts';
import { within } from './model/scope.ts';
import { handWrittenView, unlessFaulty, type View } from './model/view.ts';
import type { Manifest, Originals } from './schemas.ts';
import { type Discovery, discover } from './sources/discover.ts';
import { type Compiler, compilersIn } from './sources/others.ts';

export interface Project {
  draft: Draft;
  checkout: Checkout;
  manifest: Manifest;
  originals: Originals;
  choice: HostChoice;
}

export interface Survey extends Project, Discovery {
  /** The hand-written files. */
  view: View;
  /** Every known host, chosen or not. */
  hosts: Host[];
  compilers: Compiler[];
}

/** The project as it is on disk. One `checkout` serves any number of attempts at a plan. */
export function openProject(choice: HostChoice & { root: string }, checkout?: Checkout): Project {
  const draft = openDraft(choice.root);
  const manifest = readManifest(draft);
  settleBlocks(draft, manifest);
  return { draft, checkout: checkout ?? openCheckout(draft.root), manifest, originals: readOriginals(draft), choice };
}

export function surveyOf(project: Project): Survey {
  const { draft, checkout, manifest, choice } = project;
  const view = handWrittenView(draft, checkout, manifest);
  const tree = treeOf(draft, view, manifest);
  const hosts = hostsOf(choice, tree);
  const compilers = compilersIn(tree, hosts);
  return { ...project, ...discover(draft, view, hosts, compilers), view, hosts, compilers };
}

export interface LoadedText {
  activation: Activation;
  /** Without frontmatter. */
  body: string;
}

/** Reads a loaded file. The host says when it loads one, and the file's owner says what its globs are. */
export function loadReader(view: View, hosts: readonly Host[]): (load: Load) => LoadedText {
  const forms = hosts
    .flatMap(({ instructions }) => instructions.adopts)
    .filter(({ activation }) => activation)
    .map((form) => ({ form, matches: picomatch(`**/${form.glob}`, { dot: true }) }));
  return ({ file, folder, when, importer }) => {
    const form = forms.find(({ matches }) => matches(importer ?? file))?.form;
    const parse = (path: string) => (form ? splitRule(view.read(path) ?? '', path) : undefined);
    const header = unlessFaulty(() => parse(importer ?? file)?.header, undefined);
    const paths = unlessFaulty(() => header && form?.activation?.(header).paths, undefined) ?? [];
    const body = unlessFaulty(() => parse(file)?.body, undefined) ?? view.read(file) ?? '';
    return { activation: within(folder, { when, paths }), body };
  };
}
