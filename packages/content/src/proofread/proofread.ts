// Slips that leave a file well formed: an open fence, a description never written, a skill that is not there.
import { join } from 'node:path';
import { collecting, landingPath, layout, lineAt, plainText, presetOf, projectPath, readText } from '@keelson/core';
import { generatedFiles, readRules, splitFrontmatter } from '@keelson/rules';
import { type Faults, PREFIX, SKILL_PATH, SPECIALIST_PATH } from '../described.ts';
import { type Methods, readMethods } from '../methods.ts';
import { byName, sourcesOf } from '../sources.ts';
import { fenceFaults, fencesIn, proseOf } from './fences.ts';
import type { Finding } from './finding.ts';
import { placeholderFaults } from './placeholders.ts';
import { referenceFaults, referencesIn } from './references.ts';
import { type Hosts, hostFiles, teamNames } from './team.ts';

type Exists = (name: string) => boolean;

const MAX_BYTES = 1024 * 1024;

function inMarkdown(text: string, exists: Exists): Finding[] {
  const lines = text.split('\n');
  const fences = fencesIn(text);
  return [...fenceFaults(fences, lines), ...referenceFaults(referencesIn(text, proseOf(fences, lines)), exists)];
}

function inDescription(description: string, line: number, exists: Exists): Finding[] {
  const references = referencesIn(description, description).map((reference) => ({ ...reference, line }));
  return [...placeholderFaults(description, line), ...referenceFaults(references, exists)];
}

function inFile(source: string, file: string, exists: Exists): Finding[] {
  const text = plainText(source);
  const { header, fields, body } = splitFrontmatter(text, file);
  const lineOf = (key: string) => fields.find((field) => field.key.toLowerCase() === key)?.line ?? 1;
  const listed = header
    .list('skills')
    .filter((name) => /^[\p{L}\p{N}_-]+$/u.test(name))
    .map((name) => ({ name: name.toLowerCase(), line: lineOf('skills'), isCertain: false }));
  const above = lineAt(text, text.lastIndexOf(body)) - 1;
  return [
    ...inDescription(header.text('description') ?? '', lineOf('description'), exists),
    ...referenceFaults(listed, exists),
    ...inMarkdown(body, exists).map((finding) => ({ ...finding, line: finding.line + above })),
  ];
}

/** YAML may fold or escape a text, so a finding is put on the next line of the file that has its words. */
function inWorkflow({ source, description, steps }: ReturnType<Methods['workflow']>, exists: Exists): Finding[] {
  const written = source.split('\n');
  let reached = 0;
  function lineWith(words: string): number {
    const start = words.trim().slice(0, 30);
    const found = written.findIndex((line, index) => index >= reached && line.includes(start));
    reached = Math.max(reached, found);
    return reached + 1;
  }
  const inSteps = steps.flatMap(({ guidance = '' }) => {
    const places = guidance.split('\n').map(lineWith);
    return inMarkdown(guidance, exists).map((finding) => ({ ...finding, line: places[finding.line - 1] ?? 1 }));
  });
  const line = written.findIndex((each) => /^\W*description\W/i.test(each)) + 1;
  return [...inDescription(description, line || 1, exists), ...inSteps];
}

/** Each real file once. A link that leads out of the project is not followed. */
function handWritten(root: string, files: string[]): string[] {
  const top = landingPath(root);
  const reals = new Set(files.flatMap((file) => projectPath(top, landingPath(join(top, file))) ?? []));
  const generated = new Set(collecting([], () => generatedFiles(root)));
  return [...reals].filter((file) => !generated.has(file) && !file.startsWith(`${layout.state}/`));
}

export function proofread(root: string, hosts: Hosts): Faults {
  const faults: Faults = { problems: [], warnings: [] };
  const inHosts = hostFiles(root, hosts);
  const skills = byName(sourcesOf(root, 'skills'), SKILL_PATH);
  const specialists = byName(sourcesOf(root, 'agents'), SPECIALIST_PATH);
  const lenses = sourcesOf(root, 'lenses').filter(({ path }) => /\.md$/i.test(path));
  const names = new Set([...skills.keys(), ...specialists.keys(), ...teamNames(root, inHosts)]);
  // Keelson's executables and its allow comment have the prefix too.
  const otherWords = [...hosts.knownHosts.map(({ id }) => id), 'allow', 'plugin'].map((word) => PREFIX + word);
  const exists: Exists = (name) => names.has(name) || names.has(PREFIX + name) || otherWords.includes(name);

  /** What cannot be read is for `validateContent` to report. */
  function report(file: string, isKeelsons: boolean, find: () => Finding[]): void {
    const findings = collecting([], find) ?? [];
    for (const { isCertain, ...problem } of findings.sort((a, b) => a.line - b.line))
      (isCertain && isKeelsons && !presetOf(file) ? faults.problems : faults.warnings).push({ file, ...problem });
  }
  const inFileAt = (file: string) => () => inFile(readText(join(root, file), file, MAX_BYTES) ?? '', file, exists);

  for (const { file, read } of [...skills.values(), ...specialists.values(), ...lenses])
    report(file, true, () => inFile(read(), file, exists));
  const methods = readMethods(root);
  for (const workflow of methods.workflowNames.flatMap((name) => collecting([], () => methods.workflow(name)) ?? []))
    report(workflow.file, true, () => inWorkflow(workflow, exists));
  for (const { file } of collecting([], () => readRules(root)) ?? []) report(file, true, inFileAt(file));
  for (const file of handWritten(root, inHosts)) report(file, false, inFileAt(file));
  return faults;
}
