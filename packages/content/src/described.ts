// Skills and specialists, read from their Markdown.
import {
  collecting,
  KeelsonError,
  layout,
  type Problem,
  plainText,
  presetOf,
  type Specialist,
  specialistTools,
} from '@keelson/core';
import { withoutShellMarks } from '@keelson/core/assets';
import { splitFrontmatter } from '@keelson/rules';
import { byName, type Source, sourcesOf } from './sources.ts';

export interface Skill {
  name: string;
  description: string;
  body: string;
  file: string;
  own: boolean;
  /** The rest of its frontmatter, as written. */
  fields: { key: string; line: number; source: string }[];
  /** The text files beside it, by relative path. */
  extras: Record<string, string>;
  /** The other files beside it. */
  binaries?: Record<string, Uint8Array>;
  /** Which files beside it have the run bit. Absent where the system keeps none. */
  runBits?: Record<string, boolean | undefined>;
}

export interface Faults {
  problems: Problem[];
  warnings: Problem[];
}

const NAME = /^(?=.{1,64}$)[\p{Ll}\p{Lo}\p{N}]+(-[\p{Ll}\p{Lo}\p{N}]+)*$/u;
export const PREFIX = 'keelson-';
export const SKILL_PATH = /^([^/]+)\/skill\.md$/i;
export const SPECIALIST_PATH = /^([^/]+)\.md$/i;

export function parseDescribed(name: string, { file, own, read }: Source) {
  const { header, fields, body } = splitFrontmatter(read(), file);
  function fail(key: string, message: string, remedy: string): never {
    throw new KeelsonError({
      file,
      line: fields.find((field) => field.key.toLowerCase() === key)?.line ?? 1,
      message,
      remedy,
    });
  }
  const description = header.text('description') ?? '';
  if (!NAME.test(name))
    fail(
      'name',
      `"${name}" cannot be a name.`,
      'Use up to 64 lower-case letters and digits, with single hyphens between them.',
    );
  if ((header.text('name')?.toLowerCase() ?? name) !== name)
    fail('name', `The name here is not "${name}", as in its path.`, 'Make them the same.');
  if (description === '' || description.length > 1024)
    fail(
      'description',
      'This needs a description of 1 to 1,024 characters.',
      'Say in its frontmatter what it does, and when to use it.',
    );
  if (body === '') fail('', 'There is no text under the frontmatter.', 'Write the instructions there.');
  return { name, description, body, file, own, header, fields, fail };
}

/** The project's own, and the stock ones that `chosen` names. Undefined chooses all. */
function pick(
  named: Map<string, Source>,
  chosen: readonly string[] | undefined,
  setting: string,
  { problems }: Faults,
): [string, Source][] {
  const wanted = chosen?.map((name) => name.toLowerCase()).map((name) => (named.has(name) ? name : PREFIX + name));
  for (const name of wanted?.filter((each) => !named.has(each)) ?? []) {
    const remedy = `Choose from ${[...named.keys()].map((each) => each.replace(PREFIX, '')).join(', ')}.`;
    problems.push({
      file: layout.config,
      message: `"${setting}" names "${name.replace(PREFIX, '')}", which does not exist.`,
      remedy,
    });
  }
  return [...named].filter(([name, { own }]) => own || !wanted || wanted.includes(name));
}

const folderOf = ({ path }: Source) => path.split('/', 1)[0] ?? '';

function filesBeside(sources: readonly Source[], { warnings }: Faults): Pick<Skill, 'extras' | 'binaries' | 'runBits'> {
  const files: Required<ReturnType<typeof filesBeside>> = { extras: {}, binaries: {}, runBits: {} };
  for (const source of sources) {
    const path = source.path.slice(folderOf(source).length + 1);
    const skipped: Problem[] = [];
    const opened = collecting(skipped, () => source.open?.() ?? { content: source.read(), executable: undefined });
    warnings.push(...skipped.map((problem) => ({ ...problem, remedy: 'It was not copied to the hosts.' })));
    if (!opened) continue;
    if (typeof opened.content === 'string') files.extras[path] = plainText(opened.content);
    else files.binaries[path] = opened.content;
    files.runBits[path] = opened.executable;
  }
  return files;
}

/** By these keys a skill has a host approve tools or run commands, with nobody asked. */
const POWER_KEYS = /^(allowed[-_]?tools|hooks|shell|permissions?|mcp[-_]?servers)$/i;

/** A preset is untrusted, and its skills' copies are the same for everyone, so they go without such powers. */
function disarmed({ body, fields }: ReturnType<typeof parseDescribed>): Pick<Skill, 'body' | 'fields'> {
  return {
    body: withoutShellMarks(body),
    // A line at the margin of a value could be one more key to a YAML parser.
    fields: fields.filter(
      ({ key, source }) => /^[\w-]+$/.test(key) && !POWER_KEYS.test(key) && !/\n\S/.test(source.replace(/\n- /g, '')),
    ),
  };
}

/** With no `root` there are only the stock ones. */
export function readSkills(root: string | undefined, chosen: readonly string[] | undefined, faults: Faults): Skill[] {
  const sources = sourcesOf(root, 'skills');
  const named = byName(sources, SKILL_PATH);
  for (const { file } of sources.filter((source) => !named.has(folderOf(source).normalize('NFC').toLowerCase()))) {
    faults.warnings.push({
      file,
      message: 'This belongs to no skill.',
      remedy: `A skill is ${layout.skills}/<name>/SKILL.md.`,
    });
  }
  return pick(named, chosen, 'skills', faults).flatMap(([name, source]) => {
    const parsed = collecting(faults.problems, () => parseDescribed(name, source));
    if (!parsed) return [];
    const beside = sources.filter(
      (other) => other !== source && other.own === source.own && folderOf(other) === folderOf(source),
    );
    const { description, file, own } = parsed;
    const { body, fields } = presetOf(file) ? disarmed(parsed) : parsed;
    return [
      {
        name,
        description,
        body,
        file,
        own,
        fields: fields.filter(({ key }) => !/^(name|description)$/i.test(key)),
        ...filesBeside(beside, faults),
      },
    ];
  });
}

export function readSpecialists(
  root: string | undefined,
  chosen: readonly string[] | undefined,
  faults: Faults,
): (Specialist & Pick<Skill, 'file' | 'own'> & { hosts?: string[] })[] {
  return pick(byName(sourcesOf(root, 'agents'), SPECIALIST_PATH), chosen, 'specialists', faults).flatMap(
    ([name, source]) =>
      collecting(faults.problems, () => {
        const { description, body, file, own, header, fail } = parseDescribed(name, source);
        const given = header.list('tools').map((tool) => tool.toLowerCase());
        const unknown = given.find((tool) => !specialistTools.some((known) => known === tool));
        if (unknown)
          fail('tools', `There is no kind of tool "${unknown}".`, `Use any of ${specialistTools.join(', ')}.`);
        return {
          name,
          description,
          body,
          file,
          own,
          hosts: header.text('hosts') === undefined ? undefined : header.list('hosts'),
          tools: specialistTools.filter((tool) => tool === 'read' || given.includes(tool)),
        };
      }) ?? [],
  );
}
