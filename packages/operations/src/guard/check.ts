import { describeProblem, KeelsonError, loadConfig, type OperationContext, schema } from '@keelson/core';
import type { Setting, Shell, Verdict } from '@keelson/guard';
import { columns, define, lines, section } from '../define.ts';

const { text, filled, anything, choice, list, object } = schema;

function guardedFiles({ installation }: OperationContext): string[] {
  return [...installation.knownHosts, ...installation.adapters].flatMap(({ hookFiles }) => hookFiles);
}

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

export async function guardSetting(context: OperationContext): Promise<Setting & { warnings: string[] }> {
  const { factsAbout, policyOf } = await import('@keelson/hooks/guarding');
  const { root, cwd, env } = context;
  const make = () => {
    const { config, problems } = loadConfig(root, env);
    return {
      cwd,
      facts: factsAbout(root, env),
      policy: policyOf(config, guardedFiles(context), env),
      warnings: problems.map(describeProblem),
    };
  };
  // A batch looks at the repository once. A server has to look again each time.
  return context.caller === 'cli' ? context.shared('guard', make) : make();
}

const shellOf = (name = 'posix'): Shell => (name === 'cmd' ? name : /^p(ower|w)sh/.test(name) ? 'powershell' : 'posix');

export async function check(command: string, shell: string | undefined, context: OperationContext): Promise<Verdict> {
  const { checkCommand } = await import('@keelson/hooks/guarding');
  return checkCommand(context, command, { ...(await guardSetting(context)), shell: shellOf(shell) });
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
    const { findings: _, ...verdict } = await check(command, shell, context);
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
    findings: list(object({ rule: text(), severity: text(), decision, part: text(), reason: text(), safer: text() })),
  }),
  async run({ command: given, shell }, context) {
    const { stepsOf, redact, listRules } = await import('@keelson/guard');
    const [, exampleShell = shell, command = given] =
      /^(?:(powershell|cmd): )?(.*)$/s.exec(listRules().find(({ id }) => id === given)?.stops[0] ?? given) ?? [];
    const setting = await guardSetting(context);
    const steps = stepsOf(command, { ...setting, shell: shellOf(exampleShell) })
      .slice(0, 200)
      .map(redact);
    return { ...(await check(command, exampleShell, context)), level: setting.policy?.level ?? '', steps };
  },
  render: (verdict) =>
    lines(
      headline(verdict),
      section('Steps', verdict.steps),
      section(
        `Rules that match, at the ${verdict.level} level`,
        columns(verdict.findings.map((found) => [found.decision, found.rule, found.severity, found.reason])),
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
      object({
        id: text(),
        severity: text(),
        reason: text(),
        safer: text(),
        stops: list(text()),
        passes: list(text()),
      }),
    ),
  }),
  async run({ id }, { root, env }) {
    const custom = loadConfig(root, env).config.guard.rules.map((rule, index) => ({
      id: rule.id ?? `custom.${index + 1}`,
      severity: rule.action ?? 'ask',
      reason: rule.reason ?? `It matches /${rule.pattern}/.`,
      safer: rule.safer ?? 'Ask the user.',
      stops: [],
      passes: [],
    }));
    const rules = [...(await import('@keelson/guard')).listRules(), ...custom].filter(
      (rule) => !id || rule.id === id || rule.id.startsWith(`${id}.`),
    );
    if (rules.length === 0)
      throw new KeelsonError({ message: `There is no rule "${id}".`, remedy: 'List them with `keelson guard rules`.' });
    return { rules };
  },
  render({ rules: [first, ...others] }) {
    if (!first || others.length > 0)
      return lines(
        columns([first, ...others].flatMap((rule) => (rule ? [[rule.id, rule.severity, rule.reason]] : []))),
      );
    return lines(
      `${first.id} (${first.severity})`,
      first.reason,
      first.safer,
      section('Stops', first.stops),
      section('Passes', first.passes),
    );
  },
});
