import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { CheckFinding } from '@keelson/check';
import { count, findCheckout, formatJson, KeelsonError, schema, writeAtomically } from '@keelson/core';
import { advice } from '../advice.ts';
import { define, lines, problemSection, problems, section } from '../define.ts';
import { projectOf } from '../setup/project.ts';

const { text, filled, flag, integer, anything, choice, list, object } = schema;

const finding = {
  kind: choice(['drift', 'rule', 'weakened', 'secret', 'stale', 'claim', 'oracle']),
  file: text(),
  line: integer(),
  message: advice(),
};
const rule = text('The rule that was broken.');

const HOW_TO_ACCEPT = `To accept a weaker test or policy, add a comment "keelson-allow weakened: <reason>" beside it, or end the commit message with
"Keelson-Allow-Weakened: <file>: <reason>".`;

const findingLine = ({ file, line, kind, message }: CheckFinding) =>
  `${file}:${line}: ${kind}: ${message.replaceAll('\n', '\n  ')}`;

/** Git names the file from the top of the checkout, wherever the project is. */
const messageIn = (file: string, cwd: string) => readFileSync(resolve(findCheckout(cwd)?.top ?? cwd, file), 'utf8');

function summary(changed: number, findings: number, passed: string[]): string {
  if (changed === 0) return 'There is no change to check. For the commits of a branch, give --base.';
  const outcome = `${findings > 0 ? count(findings, 'finding') : 'No findings'} in a change of ${count(changed, 'file')}.`;
  return passed.length > 0 ? `${outcome} Green: ${passed.join(', ')}.` : outcome;
}

export const check = define({
  name: 'check',
  description:
    'Check what a change introduced: drift, broken rules, weakened tests or policy, secrets, stale citations, false claims and red oracles.',
  examples: ['check', 'check --staged --no-oracles', 'check --base origin/main --trust-base --out keelson.sarif'],
  input: object(
    {},
    {
      base: filled('Compare with the merge base of this ref and HEAD. The default is HEAD.'),
      staged: flag('Judge the index, and not the working tree.'),
      oracles: flag('Run the trusted oracles, as by default. --no-oracles skips them.'),
      trustBase: flag('For CI: trust the oracles and exceptions that the config has in --base.'),
      timeout: integer('Seconds for each oracle. The default is 600.', 1, 86_400),
      messageFile: filled('The message of the commit in hand, as a commit-msg hook gets it.'),
      sarif: flag('Print SARIF 2.1.0.'),
      out: filled('Write the SARIF to this file instead.'),
    },
  ),
  output: object(
    {
      changed: integer('How many files the change has.'),
      findings: list(object(finding, { rule })),
      excused: list(object({ ...finding, reason: text() }, { rule })),
      problems,
      oracles: list(object({ name: text(), green: flag() })),
    },
    { base: text('The commit that the change starts from.'), sarif: anything() },
  ),
  async run({ timeout, messageFile, sarif, out, ...choices }, context) {
    const { root, cwd, caller, progress, installation } = context;
    if (choices.trustBase && caller !== 'cli')
      throw new KeelsonError({ message: 'Only the command line can trust a base.' }, 'refused');
    const { checkChange, sarifOfCheck } = await import('@keelson/check');
    const message = messageFile && messageIn(messageFile, cwd);
    const result = await checkChange({ ...projectOf(context), ...choices, seconds: timeout, message, progress });
    if (!sarif && !out) return result;
    const report = sarifOfCheck(result, { root, version: installation.version });
    if (!out) return { ...result, sarif: report };
    writeAtomically(resolve(cwd, out), formatJson(report));
    return result;
  },
  failed: ({ findings }) => findings.length > 0,
  render({ changed, findings, excused, problems: unchecked, oracles, sarif }) {
    if (sarif) return JSON.stringify(sarif, null, 2);
    return lines(
      findings.map(findingLine),
      summary(
        changed,
        findings.length,
        oracles.filter(({ green }) => green).map(({ name }) => name),
      ),
      findings.some(({ kind }) => kind === 'weakened') && HOW_TO_ACCEPT,
      section(
        'Excused',
        excused.map((item) => `${findingLine(item)}\n  Reason: ${item.reason}`),
      ),
      problemSection('Not checked', unchecked),
    );
  },
});
