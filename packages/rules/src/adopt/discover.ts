// Finds the hand-written instruction files of the chosen hosts.
import { lstatSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { type AdoptedFiles, gitList, layout, type Problem, statOf } from '@keelson/core';
import picomatch from 'picomatch/posix.js';
import type { Draft } from '../draft.ts';
import type { Host } from '../hosts.ts';
import type { Manifest } from '../schemas.ts';

export interface Candidate {
  file: string;
  /** The folder that it applies to, or nothing for the whole project. */
  folder: string;
  form: AdoptedFiles;
  host: string;
}

// Instructions in these folders belong to someone else's project, or are data.
const NOT_OURS =
  /(^|\/)(node_modules|bower_components|vendor(ed|s)?|(third|3rd)[_-]?party|extern(al)?|pods|site-packages|venv|(__)?fixtures(__)?|testdata|templates?|\.[^/]+)(\/|$)/i;

export function discover(
  draft: Draft,
  hosts: Host[],
  manifest: Manifest,
  files: string[],
  warnings: Problem[],
): Candidate[] {
  const found = new Map<string, Candidate>();
  for (const { id, instructions } of hosts) {
    for (const form of instructions.adopts) {
      const nested = picomatch(`*/**/${form.glob}`, { dot: true });
      const firstPart = form.glob.split('/')[0];
      for (const file of [...draft.glob(form.glob), ...(form.nested ? files.filter((path) => nested(path)) : [])]) {
        const folder = file.slice(0, Math.max(0, `/${file}/`.lastIndexOf(`/${firstPart}/`) - 1));
        if (!found.get(file) || folder === '') found.set(file, { file, folder, form, host: id });
      }
    }
  }

  const input = [...found.keys()]
    .map(draft.real)
    .filter((file) => !isAbsolute(file))
    .join('\0');
  const ignored = new Set(gitList(draft.root, ['check-ignore', '-z', '--stdin'], { input }));
  function reasonToLeave({ file, folder, form }: Candidate): string | undefined {
    if (NOT_OURS.test(folder)) return 'it is in a folder of vendored code or data';
    if (folder && statOf(join(draft.root, folder, layout.state))) return 'its folder is a Keelson project of its own';
    if (isAbsolute(draft.real(file))) return 'it is a link to a file outside the project';
    if (ignored.has(draft.real(file))) return 'git ignores it, so it may be private';
    return form.activation && draft.real(file) !== file ? 'it is reached through a link' : undefined;
  }

  const candidates = [...found.values()].filter((candidate) => {
    const { file } = candidate;
    if (manifest.files[draft.real(file)] || !statOf(join(draft.root, file))?.isFile()) return false;
    const reason = reasonToLeave(candidate);
    if (reason) warnings.push({ file, message: `Not adopted, because ${reason}.` });
    return !reason;
  });
  // The shared file goes first, so that its wording and order win when files are merged.
  const rank = ({ form }: Candidate) => (form.shared ? 0 : form.activation ? 2 : 1);
  return candidates.sort(
    (a, b) => rank(a) - rank(b) || a.folder.length - b.folder.length || (a.file < b.file ? -1 : 1),
  );
}

/** The real files that some link in the project points to. */
export function linkTargets(draft: Draft, files: string[]): Set<string> {
  const isLink = (file: string) => statOf(join(draft.root, file)) && lstatSync(join(draft.root, file)).isSymbolicLink();
  return new Set(files.filter((file) => /(\.mdc?|rules)$/i.test(file) && isLink(file)).map(draft.real));
}
