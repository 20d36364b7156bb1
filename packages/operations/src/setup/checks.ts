import { count, KeelsonError, schema } from '@keelson/core';
import { define, lines, problemSection, problems } from '../define.ts';

const { text, filled, integer, choice, list, object } = schema;

const KINDS = ['code', 'text', 'command', 'with'] as const;
const DEFAULT_LIMIT = 10;

const checkFields = { kind: choice(KINDS), pattern: text(), paths: list(text(), 'Empty for every file.') };
const origin = { rule: text(), file: text(), line: integer() };

export const check = object({ ...origin, ...checkFields });

export const rulesTry = define({
  name: 'rules try',
  description: "Show where the existing code matches the rules' checks, or a check that is in no rule yet.",
  examples: [
    'rules try',
    'rules try no-console',
    "rules try --code 'console.log($$$ARGS)' --paths 'src/**'",
    'rules try --command "pip install"',
  ],
  readOnly: true,
  toolset: 'rules',
  positionals: ['rule'],
  input: object(
    {},
    {
      rule: filled('The name or the file of one rule. The default is all.'),
      code: filled('An ast-grep pattern to try.'),
      text: filled('A regular expression to try.'),
      command: filled('A program and its leading words, to look for in scripts and documents.'),
      paths: list(filled(), 'Only the files that match these globs.'),
      limit: integer(`The places to list for each check. The default is ${DEFAULT_LIMIT}.`, 0),
    },
  ),
  output: object({
    checks: list(
      object(
        {
          ...checkFields,
          tried: integer('The files that it was tried on.'),
          matches: integer('For a "with" check, the files that would meet it.'),
          files: integer('The files that have a match.'),
          excused: integer('The matches that a comment excuses.'),
          places: list(object({ file: text(), line: integer(), text: text() }, { reason: text() })),
        },
        origin,
      ),
    ),
    problems,
  }),
  async run({ rule, paths, limit = DEFAULT_LIMIT, ...patterns }, { root }) {
    const drafts = (['code', 'text', 'command'] as const).flatMap((kind) => {
      const pattern = patterns[kind];
      return pattern ? [{ kind, pattern }] : [];
    });
    if (rule && drafts.length > 0)
      throw new KeelsonError({ message: 'Both a rule and a pattern were given.', remedy: 'Try one at a time.' });
    const tried = await (await import('@keelson/rule-checks')).tryChecks(root, { rule, drafts, paths });
    const checks = tried.trials.map(({ check: { quote: _, rule: name, file, line, ...entry }, files, places }) => ({
      ...(file && { rule: name, file, line }),
      ...entry,
      tried: files,
      matches: places.length,
      files: new Set(places.map((place) => place.file)).size,
      excused: places.filter(({ reason }) => reason).length,
      places: places.slice(0, limit),
    }));
    return { checks, problems: tried.problems };
  },
  failed: (result) => result.problems.length > 0,
  render(result) {
    const parts = result.checks.map(({ file, line, kind, pattern, tried, matches, files, excused, places }) => {
      const title = `${file ? `${file}:${line}  ` : ''}${kind}: ${pattern}`;
      if (kind === 'with')
        return lines(title, `  It covers ${count(tried, 'file')}, and names ${count(files, 'file')}.`);
      return lines(
        title,
        `  ${count(matches, 'match', 'matches')} in ${files} of ${count(tried, 'file')}${excused > 0 ? `, ${excused} excused` : ''}`,
        places.map((place) => `  ${place.file}:${place.line}  ${place.text}${place.reason ? '  (excused)' : ''}`),
        matches > places.length && `  and ${matches - places.length} more`,
      );
    });
    const none = 'No rule has a check. Try one with --code, --text or --command.';
    return lines(parts.join('\n\n') || none, problemSection('Problems', result.problems));
  },
});
