import { presetOf, schema } from '@keelson/core';
import { columns, define, lines, section } from '../define.ts';
import { guardOf } from './guard.ts';

const { text, filled, anything, choice, list, object } = schema;

const decision = choice(['allow', 'ask', 'deny']);
const commandInput = object(
  { command: text('The command line. It is never run.') },
  { shell: choice(['posix', 'bash', 'sh', 'zsh', 'powershell', 'pwsh', 'cmd']) },
);
const verdictFields = {
  decision,
  rule: anything('The id of the rule that stopped it, or null.'),
  reason: anything('The message, or null.'),
  warnings: list(text()),
};

const origin = text('The file of a rule that is not built in.');

function originOf({ origin: file }: { origin?: string }): string {
  if (!file) return 'built in';
  return presetOf(file) ? `from the preset ${presetOf(file)}` : `from ${file}`;
}

const headline = ({ decision: word, reason, warnings }: { decision: string; reason: unknown; warnings: string[] }) =>
  lines(reason ? `${word}: ${reason}` : word, section('Warnings', warnings));

export const guardCheck = define({
  name: 'guard check',
  description: 'Say whether the guard would allow a shell command.',
  examples: [
    'guard check -- git reset --hard',
    'guard check --shell powershell -- "Remove-Item dist -Recurse"',
    'guard check --batch < commands.jsonl',
  ],
  readOnly: true,
  toolset: 'default',
  batch: true,
  positionals: ['command'],
  input: commandInput,
  output: object(verdictFields),
  async run({ command, shell }, context) {
    const { findings: _, ...verdict } = (await guardOf(context)).check(command, { shell });
    return verdict;
  },
  failed: (verdict) => verdict.decision !== 'allow',
  render: headline,
});

export const guardExplain = define({
  name: 'guard explain',
  description: 'Show what the guard takes a command to do and every rule that it matches, or describe one rule.',
  examples: ['guard explain -- "cd src && rm -rf *"', 'guard explain git.clean'],
  readOnly: true,
  toolset: 'guard',
  positionals: ['command'],
  input: commandInput,
  output: object({
    ...verdictFields,
    level: text(),
    steps: list(text()),
    findings: list(
      object({ rule: text(), severity: text(), decision, part: text(), reason: text(), safer: text() }, { origin }),
    ),
  }),
  run: async ({ command, shell }, context) => (await guardOf(context)).explain(command, { shell }),
  render: (verdict) =>
    lines(
      headline(verdict),
      section('Steps', verdict.steps),
      section(
        `Rules that match, at the ${verdict.level} level`,
        columns(
          verdict.findings.map((found) => [found.decision, found.rule, found.severity, originOf(found), found.reason]),
        ),
      ),
    ),
});

export const guardRules = define({
  name: 'guard rules',
  description: "List the guard's rules, or show one with its examples.",
  examples: ['guard rules', 'guard rules git.clean'],
  readOnly: true,
  toolset: 'guard',
  positionals: ['id'],
  input: object({}, { id: filled('A rule, or a family such as "git".') }),
  output: object({
    rules: list(
      object(
        {
          id: text(),
          severity: text(),
          reason: text(),
          safer: text(),
          stops: list(text()),
          passes: list(text()),
        },
        { origin },
      ),
    ),
  }),
  run: async ({ id }, context) => ({ rules: (await guardOf(context)).rules(id) }),
  render({ rules }) {
    const [first] = rules;
    if (!first || rules.length > 1)
      return lines(columns(rules.map(({ id, severity, reason }) => [id, severity, reason])));
    return lines(
      `${first.id} (${first.severity}${first.origin ? `, ${originOf(first)}` : ''})`,
      first.reason,
      first.safer,
      section('Stops', first.stops),
      section('Passes', first.passes),
    );
  },
});
