// Whether the entries that start Keelson are in the hosts' files as they are now, whatever the manifest says of them.
import { join } from 'node:path';
import { collecting, type FileEdit, isRecord, readText, type SettingEdit } from '@keelson/core';
import { type HostChoice, hostsOf, treeOf } from '../model/hosts.ts';
import { handWrittenView } from '../model/view.ts';
import { openProject } from '../survey.ts';
import { callsLauncher } from './entries.ts';
import { readSettings } from './read.ts';

export interface Registration {
  host: string;
  file: string;
  starts: 'hook' | 'server';
  /** False too if the file cannot be parsed, since the host then reads nothing from it. */
  isPresent: boolean;
}

function contentAt(root: string, edit: SettingEdit | FileEdit): unknown {
  const path = join(root, edit.file);
  if ('text' in edit) return edit.file.endsWith('.json') ? readSettings(path) : collecting([], () => readText(path));
  return edit.path.reduce<unknown>((value, key) => (isRecord(value) ? value[key] : undefined), readSettings(path));
}

/** Each entry by which a chosen host would start Keelson. */
export function registrationsOf(choice: HostChoice & { root: string }): Registration[] {
  const { draft, checkout, manifest } = openProject(choice);
  const tree = treeOf(draft, handWrittenView(draft, checkout, manifest), manifest);
  return hostsOf(choice, tree).flatMap(({ id, adapter, context }) =>
    (adapter?.plan(context).edits ?? []).filter(callsLauncher).map((edit) => ({
      host: id,
      file: edit.file,
      starts: JSON.stringify(edit).includes('"mcp","serve"') ? 'server' : 'hook',
      isPresent: callsLauncher(contentAt(choice.root, edit)),
    })),
  );
}
