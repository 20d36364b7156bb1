// What `init` says that it did.
import { count, type Infer, layout, schema } from '@keelson/core';
import { advice } from '../advice.ts';
import { columns, lines, problemSection, problems, section } from '../define.ts';
import { assetsSchema, gainedBy, notCarried, staying } from './assets.ts';
import { changeLines, changesSchema } from './changes.ts';
import { describeWays, source } from './deliveries.ts';

const { text, flag, integer, list, object } = schema;

const MAX_NAMES = 3;

export const initOutput = object({
  applied: flag(),
  inPlace: flag(),
  hosts: list(text()),
  adopted: list(
    object({ file: text(), repeats: integer('Statements dropped because another file has them.') }, { rule: text() }),
  ),
  left: list(object({ file: text(), reason: text() }), 'Files that could not be moved without harm.'),
  sources: list(object({ host: text(), files: list(source) }), 'How each file that stays in place reaches each host.'),
  assets: assetsSchema,
  contradictions: list(list(object({ file: text(), text: text() }))),
  changes: changesSchema,
  warnings: problems,
  offers: list(advice()),
  gaps: list(object({ host: text(), gap: advice() })),
  nextSteps: list(object({ host: text(), step: advice() })),
});

export type InitOutput = Infer<typeof initOutput>;

function named(files: string[]): string {
  const others = files.length - MAX_NAMES;
  return others > 1 ? `${files.slice(0, MAX_NAMES).join(', ')} and ${others} more` : files.join(', ');
}

function leftLines({ left }: InitOutput): string[] {
  const reasons = [...new Set(left.map(({ reason }) => reason))];
  const filesFor = (reason: string) => left.filter((each) => each.reason === reason).map(({ file }) => file);
  return reasons.map((reason) => `${named(filesFor(reason))}: ${reason}`);
}

function hostSummary({ sources, assets, gaps, nextSteps }: InitOutput, id: string): string[] {
  const files = sources.find(({ host }) => host === id)?.files ?? [];
  const withheld = files.filter(({ how }) => how === 'withheld').map(({ file }) => file);
  const labelled = (label: string, texts: string[]) => texts.map((each, index) => [index === 0 ? label : '', each]);
  const rows = [
    ...labelled('Gains', [
      'The guard and memory',
      ...describeWays(files, MAX_NAMES),
      ...gainedBy(assets, id, MAX_NAMES),
    ]),
    ...labelled('Does not get', withheld.length > 0 ? [named(withheld)] : []),
    ...labelled(
      'Not enforced',
      gaps.filter(({ host }) => host === id).map(({ gap }) => gap),
    ),
    ...labelled(
      'Still needs',
      nextSteps.filter(({ host }) => host === id).map(({ step }) => step),
    ),
  ];
  return section(id, columns(rows));
}

function outcomeOf({ applied, inPlace, changes, sources }: InitOutput): string[] {
  if (!applied) return ['Nothing has been written.'];
  if (changes.length === 0) return ['Keelson was set up already.'];
  const habit = inPlace
    ? 'Edit your instruction files as before, and run `keelson sync` when you add one.'
    : `From now on, edit rules in ${layout.rules} and run \`keelson sync\`.`;
  const differ = sources.some(({ files }) => files.some(({ how }) => how === 'withheld'));
  return [
    `Keelson is set up. Next step: commit ${changes.length > 1 ? `these ${changes.length} files` : 'this file'}. ${habit}`,
    ...(differ
      ? ['`keelson rules explain` shows how the hosts differ, and `keelson rules share <file>` shares a file.']
      : []),
  ];
}

export function renderInit(output: InitOutput): string {
  const { applied, hosts, adopted, contradictions, changes, warnings, offers, gaps } = output;
  const adoptions = adopted.map(({ file, rule, repeats }) => [
    file,
    `→ ${rule ?? 'nothing new'}`,
    repeats > 0 ? `${count(repeats, 'repeat')} dropped` : '',
  ]);
  // A host whose adapter is missing here has nothing to report.
  const served = hosts.filter(
    (id) => gaps.some(({ host }) => host === id) || output.nextSteps.some(({ host }) => host === id),
  );
  return lines(
    `Hosts: ${hosts.join(', ')}`,
    section('Adopted. Every host now gets this text', columns(adoptions)),
    section('Left in place', leftLines(output)),
    section(applied ? 'Written' : 'Plan', changeLines(changes)),
    section(
      'Likely contradictions. Both sides were kept: choose one',
      contradictions.map((pair) => pair.map((side) => `${side.file}: ${side.text}`).join('\n  against ')),
    ),
    notCarried(output.assets),
    staying(output.assets),
    problemSection('Warnings', warnings),
    section('Optional', offers),
    applied && served.flatMap((id) => hostSummary(output, id)),
    '',
    outcomeOf(output),
  );
}
