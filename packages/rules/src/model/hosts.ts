// Every host that Keelson knows of. A host that the project did not choose still reads its files.
import type { Adapter, HostContext, HostIdentity, HostInstructions, Tree } from '@keelson/core';
import type { Draft } from '../draft.ts';
import type { Manifest } from '../schemas.ts';
import { editorFor, withoutEntries } from '../settings/entries.ts';
import { unlessFaulty, type View } from './view.ts';

export interface Host {
  id: string;
  name: string;
  markers: readonly string[];
  identity: HostIdentity;
  isChosen: boolean;
  /** Present for a chosen host whose adapter is installed. The files of any other are planned, and not written. */
  adapter?: Adapter;
  context: HostContext;
  instructions: HostInstructions;
}

export interface HostChoice {
  adapters: readonly Adapter[];
  /** The ids of the hosts that the project uses. One without an adapter keeps its files as they are. */
  hosts: readonly string[];
  hostOptions?: Record<string, Record<string, unknown>>;
  /** Hosts whose adapter may not be installed. Nothing is taken from any of them. */
  known?: readonly HostIdentity[];
  /** Instruction files of one host that every host is to get. */
  share?: readonly string[];
  /** Whether the project is set up in place, where fewer files count for more. */
  inPlace?: boolean;
}

/** `planned` are the hosts that each adapter is told about. With none, it describes the files as they are. */
export function hostsOf(choice: HostChoice, tree: Tree, planned = choice.hosts): Host[] {
  const identities = new Map([...(choice.known ?? []), ...choice.adapters].map((host) => [host.id, host]));
  return [...identities.values()]
    .sort((a, b) => (a.id < b.id ? -1 : 1))
    .flatMap((identity) => {
      const { id, name, markers } = identity;
      const isChosen = choice.hosts.includes(id);
      const context = { tree, hosts: planned, options: choice.hostOptions?.[id] ?? {} };
      const instructions = identity.instructions?.(context);
      const adapter = isChosen ? choice.adapters.find((candidate) => candidate.id === id) : undefined;
      return instructions ? [{ id, name, markers, identity, isChosen, adapter, context, instructions }] : [];
    });
}

/** The settings that `view` shows. With a `manifest`, Keelson's own entries are left out of them. */
export function treeOf(draft: Draft, view: View, manifest?: Manifest): Tree {
  const known = new Map<string, unknown>();
  function parsed(file: string): unknown {
    const text = withoutEntries(file, view.read(file), manifest?.settings[draft.real(file)]);
    return text === undefined ? undefined : editorFor(file).parse(text, file);
  }
  function settings(file: string): unknown {
    if (!known.has(file))
      known.set(
        file,
        unlessFaulty(() => parsed(file), undefined),
      );
    return known.get(file);
  }
  function isTheirs(file: string): boolean {
    if (manifest?.settings[draft.real(file)]?.created) return settings(file) !== undefined;
    return !file.endsWith('.md') || view.read(file)?.trim() !== '';
  }
  return { has: (glob) => view.find(glob).some(({ file }) => isTheirs(file)), json: settings, toml: settings };
}
