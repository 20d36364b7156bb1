import { mkdirSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  applyChanges,
  type Env,
  findCheckout,
  formatJson,
  KEELSON_IDENTITY,
  KeelsonError,
  landingPath,
  layout,
  requireGit,
  statOf,
} from '@keelson/core';
import curation from './curate.yml?text';
import { isVault, saveDevice, VAULT_FILE } from './locate.ts';

export const PROFILE = {
  file: 'memory/records/profile.md',
  template:
    '---\ntitle: Profile\ntype: preference\nconfidence: high\n---\n\n<!-- Who you are and how you work, in a few lines. Every conversation starts with it. -->\n',
};

const FILES: Record<string, string> = {
  [VAULT_FILE]: formatJson({ version: 1 }),
  // In this profile a person approves each record.
  [layout.config]: formatJson({ version: 1, profile: 'startup' }),
  '.gitignore': '.obsidian/workspace*.json\n.trash/\n.DS_Store\n',
  '.obsidian/app.json': formatJson({ newFileLocation: 'folder', newFileFolderPath: 'captures/mobile-inbox' }),
  '.obsidian/templates.json': formatJson({ folder: 'templates' }),
  'README.md': `# Vault

| Folder | What it holds |
| --- | --- |
| \`memory/records/\` | Your [[profile]], \`preferences/\`, \`references/\`, and in \`projects/\` a pack for each project, which \`keelson vault pack\` starts |
| \`memory/inbox/\` | Candidates for \`keelson vault curate\` |
| \`captures/mobile-inbox/\` | Rough notes for \`keelson memory review\` |
| \`templates/\`, \`reports/\` | Starting points, and what each curation did |
`,
  [PROFILE.file]: PROFILE.template,
  'templates/preference.md':
    '---\ntype: preference\ncreated: "{{date:YYYY-MM-DD}}"\n---\n\n<!-- What you prefer, when it applies, and why. -->\n',
  'templates/project-pack.md':
    '---\ntype: fact\ncreated: "{{date:YYYY-MM-DD}}"\n---\n\n<!-- Your part in the project, who to ask, and what you keep forgetting. -->\n',
  'templates/reference.md':
    '---\ntype: fact\ncreated: "{{date:YYYY-MM-DD}}"\n---\n\n<!-- Where it is, and what it is good for. -->\n',
  ...Object.fromEntries(
    [
      'memory/records/preferences',
      'memory/records/projects',
      'memory/records/references',
      'memory/inbox',
      'captures/mobile-inbox',
    ].map((folder) => [`${folder}/.gitkeep`, '']),
  ),
};

/** Makes a vault, or takes up one that exists. No file is replaced. */
export function initVault(
  given: string,
  env: Env = process.env,
  { workflow = false } = {},
): { path: string; created: string[] } {
  const folder = resolve(given);
  const outer = findCheckout(landingPath(folder))?.top;
  const isProject = outer === landingPath(folder) && !isVault(folder) && statOf(join(folder, layout.state));
  if (isProject || (outer && outer !== landingPath(folder))) {
    throw new KeelsonError({
      file: folder,
      message: `This is in the repository at ${outer}, where personal notes could be shared by accident.`,
      remedy: 'Choose a folder of its own.',
    });
  }
  const wanted = { ...(isVault(folder) ? {} : FILES), ...(workflow && { '.github/workflows/curate.yml': curation }) };
  mkdirSync(folder, { recursive: true });
  const path = realpathSync.native(folder);
  const created = Object.keys(wanted).filter((file) => !statOf(join(path, file)));
  applyChanges(
    path,
    Object.entries(wanted).flatMap(([file, after]) =>
      created.includes(file) ? [{ path: file, before: undefined, after }] : [],
    ),
  );
  if (!outer) {
    requireGit(path, ['init', '-q', '-b', 'main']);
    requireGit(path, ['add', '--force', '--', VAULT_FILE, ...created]);
    requireGit(path, ['commit', '-q', '--no-gpg-sign', '--no-verify', '-m', 'Start the vault'], {
      env: KEELSON_IDENTITY,
    });
  }
  saveDevice(env, { vault: path });
  return { path, created };
}
