import { resolve } from 'node:path';
import { count, formatJson, schema, writeAtomically } from '@keelson/core';
import { define, lines, section } from '../define.ts';
import { guardOf } from './guard.ts';

const { text, filled, flag, integer, anything, choice, list, object } = schema;

const finding = object({
  file: text(),
  line: integer(),
  rule: text(),
  level: choice(['error', 'warning']),
  reason: text(),
  safer: text(),
});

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
  async run({ paths, staged, sarif, out }, context) {
    const result = (await guardOf(context)).scan({ paths, staged });
    if (!sarif && !out) return result;
    const report = (await import('@keelson/guard-project')).sarifOf(result.findings, context.installation.version);
    if (!out) return { ...result, sarif: report };
    writeAtomically(resolve(context.cwd, out), formatJson(report));
    return result;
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
