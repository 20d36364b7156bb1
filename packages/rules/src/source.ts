// The rules in `.keelson/rules` and in presets.
import { type Activation, activations, collecting, KeelsonError, layout, type Problem, type Rule } from '@keelson/core';
import { stringify } from 'yaml';
import { type Draft, openDraft } from './draft.ts';
import { type RuleText, splitRule } from './frontmatter.ts';
import { type PresetRule, ruleFilesIn, ruleNameOf } from './rule-files.ts';

// Read as an unknown key, each of these would turn a scoped rule into one that is always on.
const LOOKALIKES = /^(path|glob|globs|applyto|apply_to|files|scope|trigger|alwaysapply|host)$/i;
const OWN_KEYS = /^(description|when|paths|hosts|[a-z-]+\.\w+)$/i;

/** Keys such as `copilot.excludeAgent`, by host. */
function nativeKeysOf({ header, fields }: RuleText): Rule['native'] {
  const native: Record<string, Record<string, string>> = {};
  for (const { key } of fields) {
    const [, host, name] = /^([a-z-]+)\.(\w+)$/.exec(key) ?? [];
    if (host && name) native[host] = { ...native[host], [name]: header.text(key) ?? '' };
  }
  return Object.keys(native).length > 0 ? native : undefined;
}

export function parseRule(text: string, file: string, knownHosts?: readonly string[]): Rule {
  const parts = splitRule(text, file);
  const { header, fields, body } = parts;
  const fieldNamed = (key: string) => fields.find((field) => field.key.toLowerCase() === key.toLowerCase());
  function fail(key: string, message: string, remedy: string): never {
    throw new KeelsonError({ file, line: fieldNamed(key)?.line ?? 1, message, remedy });
  }

  const paths = header.list('paths');
  const hosts = header.list('hosts').map((id) => id.toLowerCase());
  const description = header.text('description');
  const stated = header.text('when')?.toLowerCase();
  const when = activations.find((name) => name === (stated ?? (paths.length > 0 ? 'paths' : 'always')));
  const lookalike = fields.find(({ key }) => LOOKALIKES.test(key));
  const unknownHost = hosts.find((id) => knownHosts && !knownHosts.includes(id));

  if (!when) fail('when', `"when" is "${stated}".`, `Use one of ${activations.join(', ')}.`);
  if (lookalike && !stated && paths.length === 0) {
    fail(lookalike.key, `A rule has no key "${lookalike.key}".`, 'Use "paths", "when" or "hosts".');
  }
  if (paths.length === 0 && (when === 'paths' || (!stated && fieldNamed('paths')))) {
    fail('paths', 'This rule is for some paths, and names none.', 'List globs under "paths", or set "when: always".');
  }
  if (when === 'requested' && !description) {
    fail('when', 'An agent chooses a requested rule by its description, and this one has none.', 'Add "description".');
  }
  if (unknownHost) fail('hosts', `There is no host "${unknownHost}".`, `Use any of ${knownHosts?.join(', ')}.`);

  return {
    name: ruleNameOf(file),
    file,
    body,
    when,
    paths,
    description,
    hosts: hosts.length > 0 ? hosts : undefined,
    native: nativeKeysOf(parts),
    required: header.flag('required') || undefined,
  };
}

/** A rule as a source file. `previous` is the file that it replaces, whose other keys are kept. */
export function formatRule(rule: Activation & { body: string }, previous?: RuleText): string {
  const native = Object.entries(rule.native ?? {}).flatMap(([host, keys]) =>
    Object.entries(keys).map(([key, value]) => [`${host}.${key}`, value]),
  );
  const { description, when, paths, hosts } = rule;
  const values = {
    description,
    when,
    paths: paths.length > 0 ? paths : undefined,
    hosts,
    ...Object.fromEntries(native),
  };
  const others = previous?.fields
    .filter(({ key }) => !OWN_KEYS.test(key))
    .map(({ key, source }) => `${key}:${source}\n`);
  return `---\n${stringify(values, { lineWidth: 0, singleQuote: false })}${others?.join('') ?? ''}---\n\n${rule.body}\n`;
}

export interface Findings {
  problems: Problem[];
  warnings: Problem[];
}

export function rulesIn(draft: Draft, { problems, warnings }: Findings, knownHosts?: readonly string[]): Rule[] {
  for (const file of draft.glob(`${layout.rules}/**`).filter((path) => !/\/\.[^/]*$|\.md$/i.test(path)))
    warnings.push({ file, message: 'This file is not a rule.', remedy: 'End its name in ".md" to make it one.' });
  const found = ruleFilesIn(draft);
  problems.push(...found.problems);
  return found.files.flatMap((file) => {
    const rule = collecting(problems, () => parseRule(draft.read(file) ?? '', file, knownHosts));
    if (rule?.body === '') warnings.push({ file, line: 1, message: 'This rule is empty, and was left out.' });
    return rule?.body ? [rule] : [];
  });
}

/** The project's rules. Throws with every fault in them. */
export function readRules(root: string): Rule[] {
  const findings: Findings = { problems: [], warnings: [] };
  const rules = rulesIn(openDraft(root), findings);
  if (findings.problems.length > 0) throw new KeelsonError(findings.problems);
  return rules;
}

/** The rules of the project's presets, whether or not they are in force. */
export const readPresetRules = (root: string): PresetRule[] => ruleFilesIn(openDraft(root)).ofPresets;
