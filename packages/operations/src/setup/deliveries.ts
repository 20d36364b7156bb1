// How commands show the ways by which the team's own instruction files reach a host.
import { activations, count, type Infer, schema } from '@keelson/core';

const { text, choice, list, object } = schema;

const WAYS = {
  import: 'by an import',
  setting: 'by a setting',
  copy: 'as a rule file of its own',
  hook: 'by the hook',
  pointer: 'by name, to read when needed',
};

export const source = object(
  {
    file: text(),
    when: choice(activations),
    paths: list(text()),
    how: choice(['native', 'equivalent', 'import', 'setting', 'copy', 'hook', 'pointer', 'withheld']),
  },
  { reason: text('Why it is withheld.') },
);

/** A phrase for each way. More than `most` files are counted, not named. */
export function describeWays(sources: readonly Pick<Infer<typeof source>, 'file' | 'how'>[], most: number): string[] {
  return Object.entries(WAYS).flatMap(([way, words]) => {
    const files = sources.filter(({ how }) => how === way).map(({ file }) => file);
    if (files.length === 0) return [];
    return `${files.length > most ? count(files.length, 'instruction file') : files.join(', ')} ${words}`;
  });
}

/** In place, most of a project's rules are in files of its own. */
export function countRules(rules: number, sources: number): string {
  const inPlace = `${count(sources, 'instruction file')} in place`;
  if (sources === 0) return count(rules, 'rule');
  return rules === 0 ? inPlace : `${count(rules, 'rule')} and ${inPlace}`;
}
