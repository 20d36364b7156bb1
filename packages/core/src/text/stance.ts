// Finds statements that are about the same thing and disagree, without a model.

/** Splits prose into sentences. Joined again, the parts are the text. */
export function sentencesOf(text: string): string[] {
  return text.split(/(?<=(?<!\b(?:e\.g|i\.e|etc|vs|cf))[.!?][ \n]|[。！？])(?![a-z \n])/);
}

const NEGATIONS = new Set(
  "not never no don't dont avoid cannot can't mustn't shouldn't doesn't isn't aren't won't".split(' '),
);
const FILLERS = new Set(
  'a an the always do does must should can will please we you is are be ever our all any'.split(' '),
);
const CHOOSING = new Set(['use', 'uses', 'using', 'prefer', 'prefers']);
const ALTERNATIVES = [
  'npm pnpm yarn bun',
  'pip poetry uv pipenv conda',
  'tabs spaces',
  'single double',
  'jest vitest mocha ava',
  'pytest unittest',
  'eslint biome oxlint',
  'camelcase snake_case pascalcase kebab-case',
  'rebase merge squash',
  'postgres postgresql mysql sqlite mongodb',
  'before after',
  'enabled disabled',
  'allowed forbidden',
  'required optional',
  'sync async synchronous asynchronous',
  'true false',
  'on off',
  'one two three four five six seven eight nine ten',
].map((family) => family.split(' '));

/** Two sentences with one `topic` and different `position`s are likely to contradict each other. */
export function stanceOf(sentence: string): { topic: string; position: string } {
  const words =
    sentence
      .toLowerCase()
      .replaceAll('’', "'")
      .match(/\d+(?:[.,]\d+)*|[\p{L}\p{M}][\p{L}\p{M}\d'_-]*/gu) ?? [];
  const topic: string[] = [];
  const position: string[] = [];
  let negated = false;
  for (const word of words) {
    const family = /^\d/.test(word) ? ['one'] : ALTERNATIVES.find((members) => members.includes(word));
    if (NEGATIONS.has(word)) negated = !negated;
    else if (family) {
      topic.push(`<${family[0]}>`);
      position.push(word.replaceAll(',', ''));
    } else if (!FILLERS.has(word)) topic.push(CHOOSING.has(word) ? 'use' : word.replace(/(?<=...)s$/, ''));
  }
  return { topic: topic.join(' '), position: `${negated ? 'not ' : ''}${position.join(' ')}` };
}

// "Use pnpm" and "never use npm" agree, and so do "never use npm" and "never use yarn".
export function positionsDisagree(one: string, other: string): boolean {
  const negations = [one, other].filter((position) => position.startsWith('not ')).length;
  return negations === 0 ? one !== other : negations === 1 && one.replace('not ', '') === other.replace('not ', '');
}
