import { lstatSync, readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import {
  count,
  findCheckout,
  formatJson,
  git,
  gitList,
  type Infer,
  KeelsonError,
  layout,
  listFiles,
  type OperationContext,
  projectPath,
  schema,
  statOf,
  writeAtomically,
} from '@keelson/core';
import { define, lines, section } from '../define.ts';
import { guardSetting } from './check.ts';

const { text, filled, flag, integer, anything, choice, list, object } = schema;

const finding = object({
  file: text(),
  line: integer(),
  rule: text(),
  level: choice(['error', 'warning']),
  reason: text(),
  safer: text(),
});
const MAX_BYTES = 8 * 1024 * 1024;

interface Subject {
  file: string;
  read(): { text: string; before?: string } | undefined;
}

function onDisk({ root, cwd }: OperationContext, paths: string[]): Subject[] {
  const files = paths.flatMap((given) => {
    const path = resolve(cwd, given);
    if (!statOf(path))
      throw new KeelsonError({ file: given, message: 'There is no such file or folder.', remedy: 'Check the path.' });
    if (!statOf(path)?.isDirectory()) return [path];
    return listFiles(path).map((file) => join(path, file));
  });
  return [...new Set(files)].flatMap((path) => {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    const read = () => ((stats?.size ?? 0) > MAX_BYTES ? undefined : { text: readFileSync(path, 'utf8') });
    return stats?.isFile() ? [{ file: projectPath(root, path) ?? relative(cwd, path), read }] : [];
  });
}

function staged({ root }: OperationContext): Subject[] {
  if (!findCheckout(root))
    throw new KeelsonError({ message: '--staged needs a git repository.', remedy: 'Give paths instead.' });
  const entries =
    gitList(root, ['diff', '--cached', '--relative', '--name-status', '-M', '--diff-filter=d', '-z']) ?? [];
  const subjects: Subject[] = [];
  while (entries.length > 0) {
    const [, old, file = old ?? ''] = entries.splice(0, /^[RC]/.test(entries[0] ?? '') ? 3 : 2);
    const read = () => {
      const content = git(root, ['show', `:./${file}`]) ?? '';
      return content.length > MAX_BYTES ? undefined : { text: content, before: git(root, ['show', `HEAD:./${old}`]) };
    };
    subjects.push({ file, read });
  }
  return subjects;
}

function sarifOf(findings: Infer<typeof finding>[], version: string): object {
  const rules = [
    ...new Map(
      findings.map(({ rule, reason, safer }) => [
        rule,
        { id: rule, shortDescription: { text: reason }, help: { text: safer } },
      ]),
    ).values(),
  ];
  const results = findings.map(({ file, line, rule, level, reason, safer }) => ({
    ruleId: rule,
    level,
    message: { text: `${reason} ${safer}` },
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: file.split('/').map(encodeURIComponent).join('/') },
          region: { startLine: line },
        },
      },
    ],
  }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'Keelson', version, rules } }, results }],
  };
}

export const guardScan = define({
  name: 'guard scan',
  description: 'Scan files for credentials and unsafe code. It does not replace a full static analyser.',
  examples: ['guard scan', 'guard scan --staged', 'guard scan src --sarif > keelson.sarif'],
  positionals: ['paths'],
  input: object(
    {},
    {
      paths: list(filled(), 'Files or folders. The default is all that git does not ignore.'),
      staged: flag('Scan only the text that the next commit adds.'),
      sarif: flag('Print SARIF 2.1.0.'),
      out: filled('Write the SARIF to this file instead.'),
    },
  ),
  output: object(
    { scanned: integer(), findings: list(finding), skipped: list(text('Files over 8 MB.')) },
    { sarif: anything() },
  ),
  async run({ paths = [], staged: onlyStaged, sarif, out }, context) {
    if (onlyStaged && paths.length > 0)
      throw new KeelsonError({ message: 'Paths and --staged cannot go together.', remedy: 'Choose one.' });
    const { scanText, isExcepted } = await import('@keelson/guard');
    const { unsafeCode, exceptions = [] } = (await guardSetting(context)).policy ?? {};
    const subjects = (onlyStaged ? staged(context) : onDisk(context, paths.length > 0 ? paths : [context.root])).filter(
      ({ file }) => !file.startsWith(`${layout.hooks}/`),
    );
    const skipped: string[] = [];
    const findings = subjects.flatMap(({ file, read }) => {
      const content = read();
      if (!content) skipped.push(file);
      // A zero byte marks a binary file. Taking them out of a short text also reads UTF-16 well enough for a key.
      if (!content || (content.text.includes('\0') && !content.text.startsWith('\uFFFD\uFFFD'))) return [];
      return scanText(content.text.replaceAll('\0', ''), file, content.before)
        .filter(({ rule }) => !isExcepted({ exceptions }, rule, file))
        .map(({ kind, ...found }) => ({
          file,
          ...found,
          level: kind === 'credential' || unsafeCode === 'block' ? ('error' as const) : ('warning' as const),
        }));
    });
    const report = sarif || out ? sarifOf(findings, context.installation.version) : undefined;
    if (out) writeAtomically(resolve(context.cwd, out), formatJson(report));
    return { scanned: subjects.length - skipped.length, findings, skipped, sarif: out ? undefined : report };
  },
  failed: ({ findings }) => findings.some(({ level }) => level === 'error'),
  render: ({ scanned, findings, skipped, sarif }) =>
    sarif
      ? JSON.stringify(sarif, null, 2)
      : lines(
          findings.map(
            ({ file, line, level, rule, reason, safer }) => `${file}:${line}: ${level} ${rule}: ${reason} ${safer}`,
          ),
          `${count(findings.length, 'finding')} in ${count(scanned, 'file')}. This does not replace a full static analyser.`,
          section('Skipped, as over 8 MB', skipped),
        ),
});
