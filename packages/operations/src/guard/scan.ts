import { resolve } from 'node:path';
import { count, formatJson, KeelsonError, schema, writeAtomically } from '@keelson/core';
import { define, lines, section } from '../define.ts';
import {
  baselineFlags,
  isNew,
  knownCount,
  knownFlag,
  knownLine,
  knownMark,
  recordedLine,
  recordedOutput,
  requirePerson,
} from './baseline.ts';
import { guardOf } from './guard.ts';

const { text, filled, flag, integer, anything, choice, list, object } = schema;

const finding = object(
  {
    file: text(),
    line: integer(),
    rule: text(),
    level: choice(['error', 'warning']),
    reason: text(),
    safer: text(),
  },
  { known: knownFlag },
);

export const guardScan = define({
  name: 'guard scan',
  description: 'Scan files for credentials and unsafe code. It does not replace a full static analyser.',
  examples: [
    'guard scan',
    'guard scan --staged',
    'guard scan src --sarif > keelson.sarif',
    'guard scan --record-baseline',
  ],
  positionals: ['paths'],
  input: object(
    {},
    {
      paths: list(filled(), 'Files or folders. The default is all that git does not ignore.'),
      staged: flag('Scan only the text that the next commit adds.'),
      sarif: flag('Print SARIF 2.1.0.'),
      out: filled('Write the SARIF to this file instead.'),
      ...baselineFlags,
    },
  ),
  output: object(
    { scanned: integer(), findings: list(finding), known: knownCount, skipped: list(text('Files over 8 MB.')) },
    { sarif: anything(), recorded: recordedOutput },
  ),
  async run({ paths, staged, sarif, out, all, recordBaseline }, context) {
    const guard = await guardOf(context);
    if (recordBaseline) {
      requirePerson(context);
      if (!staged && !sarif && !out) return guard.recordBaseline(paths);
      const message = '--record-baseline cannot go with --staged, --sarif or --out.';
      throw new KeelsonError({ message, remedy: 'Record first, and then scan.' });
    }
    const result = guard.scan({ paths, staged, all });
    if (!sarif && !out) return result;
    const message = knownLine(result.known, result.findings);
    const { sarifOf } = await import('@keelson/guard-project');
    const report = sarifOf(result.findings, context.installation.version, message ? [{ message }] : []);
    if (!out) return { ...result, sarif: report };
    writeAtomically(resolve(context.cwd, out), formatJson(report));
    return result;
  },
  failed: ({ findings }) => findings.filter(isNew).some(({ level }) => level === 'error'),
  render({ scanned, findings, known, skipped, sarif, recorded }) {
    if (sarif) return JSON.stringify(sarif, null, 2);
    const tooLarge = section('Skipped, as over 8 MB', skipped);
    if (recorded)
      return lines(
        recordedLine(recorded),
        recorded.entries > 0 && 'A recorded credential is still exposed: revoke any that is real.',
        tooLarge,
      );
    const total = count(findings.filter(isNew).length, known > 0 ? 'new finding' : 'finding');
    return lines(
      findings.map(
        (each) =>
          `${each.file}:${each.line}: ${each.level} ${each.rule}${knownMark(each)}: ${each.reason} ${each.safer}`,
      ),
      `${total} in ${count(scanned, 'file')}. This does not replace a full static analyser.`,
      knownLine(known, findings),
      tooLarge,
    );
  },
});
