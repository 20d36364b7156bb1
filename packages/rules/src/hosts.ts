import {
  type Adapter,
  type HostContext,
  type HostInstructions,
  KeelsonError,
  type Problem,
  plainText,
  type Tree,
  writablePath,
} from '@keelson/core';
import { handWritten } from './block.ts';
import type { Draft } from './draft.ts';
import { flattenedTarget, importedFiles } from './imports.ts';
import type { Manifest } from './schemas.ts';
import { editorFor, withoutEntries } from './settings/entries.ts';

/** A host that the project uses and whose adapter is installed. */
export interface Host {
  id: string;
  adapter: Adapter;
  context: HostContext;
  instructions: HostInstructions;
}

export interface HostChoice {
  adapters: readonly Adapter[];
  /** The ids of the hosts that the project uses. One without an adapter keeps its files as they are. */
  hosts: readonly string[];
  hostOptions?: Record<string, Record<string, unknown>>;
}

export function hostsOf(draft: Draft, manifest: Manifest, choice: HostChoice): Host[] {
  const tree = treeOf(draft, manifest);
  return choice.adapters
    .filter(({ id }) => choice.hosts.includes(id))
    .map((adapter) => {
      const context = { tree, hosts: choice.hosts, options: choice.hostOptions?.[adapter.id] ?? {} };
      return { id: adapter.id, adapter, context, instructions: adapter.instructions(context) };
    });
}

function treeOf(draft: Draft, manifest: Manifest): Tree {
  const known = new Map<string, unknown>();
  function settings(file: string): unknown {
    if (!known.has(file)) known.set(file, readSettings(file));
    return known.get(file);
  }
  function readSettings(file: string): unknown {
    try {
      const text = withoutEntries(file, draft.read(file), manifest.settings[draft.real(file)]);
      return text === undefined ? undefined : editorFor(file).parse(text, file);
    } catch (error) {
      // The writer reports a broken file if it has to edit it.
      if (error instanceof KeelsonError) return undefined;
      throw error;
    }
  }
  const isTheirs = (file: string) => {
    const real = draft.real(file);
    if (manifest.settings[real]) return settings(file) !== undefined;
    return !manifest.files[real] && (!file.endsWith('.md') || hasOwnText(draft, file));
  };
  return { has: (glob) => draft.glob(glob).some(isTheirs), json: settings, toml: settings };
}

function hasOwnText(draft: Draft, file: string): boolean {
  return plainText(handWritten(draft.read(file) ?? '', file)).trim() !== '';
}

/** The real file that has to carry the block for each host. */
export function rootFiles(draft: Draft, hosts: readonly Host[], warnings: Problem[]): Map<Host, string> {
  const own = new Map(hosts.map((host) => [host, ownRoot(draft, host, hosts, warnings)]));
  const roots = new Set(own.values());
  for (const [host, root] of own) {
    const expands = host.instructions.loads.some((load) => load.imports && load.glob === host.instructions.root);
    const imported = expands ? importedFiles(draft, root).map(draft.real) : [];
    const carrier = imported.find((file) => roots.has(file) && !importedFiles(draft, file).includes(root));
    if (carrier) own.set(host, carrier);
  }
  return own;
}

function ownRoot(draft: Draft, { adapter, instructions }: Host, hosts: readonly Host[], warnings: Problem[]): string {
  const { root, loads } = instructions;
  const target = flattenedTarget(draft, root);
  if (target) {
    warnings.push({
      file: root,
      line: 1,
      message: `This is a link to ${target} that git checked out as text, so ${adapter.name} gets no instructions from it.`,
      remedy: 'Set core.symlinks to true and check it out again, or delete it and run `keelson sync`.',
    });
    return draft.real(target);
  }
  // Making the host's own file would switch off a fallback that holds hand-written text.
  const fallback = loads.find((load) => load.unless?.includes(root) && hasOwnText(draft, load.glob));
  const fallsBack = fallback && draft.read(root) === undefined && draft.onDisk(root) === undefined;
  const isMadeAnyway = hosts.some((other) => other.adapter !== adapter && other.instructions.root === root);
  if (fallsBack && isMadeAnyway) {
    warnings.push({
      file: fallback.glob,
      message: `${adapter.name} stops reading this file once there is ${root}.`,
      remedy: 'Run `keelson init` to adopt its text.',
    });
  }
  return writablePath(draft.root, fallsBack && !isMadeAnyway ? fallback.glob : root);
}
