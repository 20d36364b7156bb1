// What a preset brings. It is read as a project of its own in a scratch folder, by the readers that will read it later.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Faults, readMethods, readSkills, readSpecialists } from '@keelson/content';
import { collecting, KeelsonError, layout, lineAt, type Problem, type Rule, writeAtomically } from '@keelson/core';
import { listChecks } from '@keelson/rule-checks';
import { readRules, splitFrontmatter } from '@keelson/rules';
import { allVisible, hiddenIn } from './hidden.ts';
import { LOCK_FILE } from './installed.ts';
import { POLICY_FILE, type PresetFiles } from './select.ts';

/** All of its text is safe to print. */
export interface Contents {
  rules: { name: string; required: boolean; checks: string[] }[];
  skills: string[];
  subagents: string[];
  workflows: string[];
  /** Its guard settings and oracles, one to a line. */
  policy: string[];
  /** The files that have the run bit. Keelson runs none of them. */
  scripts: string[];
}

const HOME = 'preset';
const FOLDER = `${layout.presets}/${HOME}/`;
/** Hosts put the file after an `@` in its place. */
const OUTWARD_IMPORT = /(?<=^|\s)@(~|\/|\.|[a-z]:[\\/]|\S*\/\.\.\/)\S*\w/im;

const isOwn = ({ own }: { own: boolean }) => own;

function outwardImports({ file }: Rule, files: PresetFiles): Problem[] {
  const text = String(files.get(file.slice(FOLDER.length))?.content);
  const found = OUTWARD_IMPORT.exec(text);
  if (!found) return [];
  const message = `"${found[0]}" would have a host load a file from outside the preset.`;
  return [{ file, line: lineAt(text, found.index), message, remedy: 'Put it in backticks, or take it out.' }];
}

function policyLines(files: PresetFiles): string[] {
  const { version: _, ...policy } = JSON.parse(String(files.get(POLICY_FILE)?.content ?? '{}'));
  return Object.entries(policy).flatMap(([group, settings]) =>
    Object.entries(Object(settings)).flatMap(([key, value]) =>
      [value].flat().map((item) => `${group}.${key}: ${JSON.stringify(item)}`),
    ),
  );
}

/** A faulty skill costs only itself, since a plain repository of them was not written for Keelson. */
function soundSkills(root: string, files: PresetFiles, notes: Problem[]): string[] {
  const faults: Faults = { problems: [], warnings: [] };
  const skills = readSkills(root, [], faults).filter(isOwn);
  notes.push(...faults.problems.map(({ file, line, message }) => ({ file, line, message: `Left out: ${message}` })));
  for (const { file, fields, body } of skills) {
    const written = splitFrontmatter(String(files.get(file.slice(FOLDER.length))?.content), file);
    const kept = ['name', 'description', ...fields.map(({ key }) => key.toLowerCase())];
    const powers = [
      ...written.fields.map(({ key }) => key).filter((key) => !kept.includes(key.toLowerCase())),
      ...(written.body === body ? [] : ['commands that run unasked']),
    ];
    if (powers.length > 0)
      notes.push({
        file,
        message: `Hosts get it without ${powers.join(', ')}.`,
        remedy: `To allow that, copy it to ${layout.skills}.`,
      });
  }
  const folders = skills.map(({ file }) => file.slice(FOLDER.length).replace(/[^/]*$/, ''));
  for (const path of files.keys())
    if (path.startsWith('skills/') && !folders.some((folder) => path.startsWith(folder))) files.delete(path);
  return skills.map(({ name }) => name);
}

async function read(root: string, files: PresetFiles, faults: Faults): Promise<Contents> {
  const { problems, warnings } = faults;
  const rules = collecting(problems, () => readRules(root)) ?? [];
  const { checks, problems: faultyChecks } = await listChecks(root);
  problems.push(...faultyChecks, ...rules.flatMap((rule) => outwardImports(rule, files)));
  const methods = readMethods(root);
  return {
    rules: rules.map(({ name, required = false }) => ({
      name,
      required,
      checks: checks.filter(({ rule }) => rule === name).map(({ kind, pattern }) => `${kind}: ${pattern}`),
    })),
    skills: soundSkills(root, files, warnings),
    subagents: readSpecialists(root, [], faults)
      .filter(isOwn)
      .map(({ name, tools }) => `${name} (${tools.join(', ')})`),
    workflows: methods.workflowNames.filter((name) => collecting(problems, () => methods.workflow(name))?.own),
    policy: policyLines(files),
    scripts: [...files].filter(([, { executable }]) => executable).map(([path]) => path),
  };
}

/** Takes faulty skills out of `files`, and throws for any other fault. Files are named as the other repository has them. */
export async function examine(files: PresetFiles): Promise<{ contents: Contents; notes: Problem[] }> {
  const origins = new Map([...files].map(([path, { from }]) => [FOLDER + path, from]));
  const upstream = (problem: Problem): Problem => ({
    ...problem,
    file: origins.get(problem.file ?? '') ?? problem.file,
  });
  const root = mkdtempSync(join(tmpdir(), 'keelson-preset-'));
  try {
    writeAtomically(join(root, FOLDER, LOCK_FILE), '');
    for (const [path, { content }] of files) writeAtomically(join(root, FOLDER, path), content);
    const faults: Faults = { problems: [], warnings: [] };
    const contents = await read(root, files, faults);
    if (faults.problems.length > 0)
      throw new KeelsonError([
        ...allVisible(faults.problems.map(upstream)),
        { message: 'The preset is faulty, so nothing was written.' },
      ]);
    const hidden = [...files.values()].flatMap(({ content, from }) =>
      typeof content === 'string' && (/\.md$/i.test(from) || !content.includes('\0')) ? hiddenIn(content, from) : [],
    );
    return { contents: allVisible(contents), notes: [...hidden, ...faults.warnings.map(upstream)] };
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
