import { collecting, fingerprint, isRecord, type Problem, parseJson, slug } from '@keelson/core';
import { stringify } from 'yaml';
import { sectionsOf } from './sections.ts';
import {
  described,
  type Fields,
  frontmatterOf,
  headingOf,
  type Importer,
  type Item,
  listOf,
  markdown,
  objectIn,
  objectsIn,
  paragraphs,
  rule,
  type SourceFile,
  textOf,
} from './source.ts';

/** Nothing here has an id, so each gets one from what it says. */
const idOf = (title: string, content: string) => `${slug(title, 36) || 'maiks'}-${fingerprint(content, 8)}`;
const entry = (
  title: string,
  body: string,
  fields: Fields,
  more: { place?: string; task?: string; extra?: Fields } = {},
): Item => ({ entry: { id: idOf(title, `${fields.created ?? ''}${more.task ?? ''}${body}`), body, fields, ...more } });

function eachLine(file: SourceFile, read: (fields: Fields) => Item): Item[] {
  return file
    .text()
    .split('\n')
    .flatMap((source, index) => {
      if (/^\s*($|#|\/\/)/.test(source)) return [];
      const problems: Problem[] = [];
      const item = collecting(problems, () => read(objectIn(source, file.path))) ?? {
        skipped: problems[0]?.message ?? '',
      };
      return ['skipped' in item ? { ...item, line: index + 1 } : item];
    });
}

/** MaiKS gives a word, or a number from 0 to 1. */
function confidenceOf(given: unknown): unknown {
  if (typeof given !== 'number' || given > 1) return given;
  if (given >= 0.8) return 'high';
  return given >= 0.5 ? 'medium' : 'low';
}

function decision(fields: Fields): Item {
  const extra = { ...fields };
  function take(...keys: string[]): unknown {
    const key = keys.find((each) => textOf(extra[each]));
    const value = key && extra[key];
    if (key) delete extra[key];
    return value;
  }
  const [what, why] = [
    textOf(take('what', 'decision', 'action', 'summary')),
    take('why', 'rationale', 'reason', 'context', 'details'),
  ];
  if (!what) return { skipped: 'This line does not say what was decided.' };
  const confidence = confidenceOf(take('confidence'));
  const own = {
    title: what.slice(0, 200),
    type: /^action$/i.test(`${fields.type}`) ? 'episode' : 'decision',
    created: take('ts', 'timestamp'),
    paths: listOf(take('files', 'files_affected')),
    confidence,
  };
  return entry(what, paragraphs(what, why), own, { extra });
}

function session({ summary, notes, next_up: next, started, ended, ...extra }: Fields): Item {
  const body = paragraphs(summary, notes, textOf(next) && `Next: ${next}`);
  return body
    ? entry('session', body, { type: 'episode', created: started ?? ended, updated: ended }, { extra })
    : { skipped: 'This session has no summary.' };
}

function typeOfTopic(topic: string): string {
  if (/gotcha/i.test(topic)) return 'gotcha';
  return /convention/i.test(topic) ? 'preference' : 'fact';
}

/**
 * One record for each top-level bullet, and for each paragraph between them. They are cut by line and not by remark: a
 * record's id is a hash of its text, so any other cut would bring it over a second time.
 */
function knowledge(file: SourceFile, topic: string): Item[] {
  const type = typeOfTopic(topic);
  const blocks = [''];
  let [isFenced, isAfterGap] = [false, false];
  for (const line of file.text().split('\n')) {
    const starts =
      !isFenced &&
      (/^([-*+] |#|>)/.test(line) || (isAfterGap && /^[^\s`]/.test(line)) || /^#/.test(blocks.at(-1) ?? ''));
    blocks.push(starts ? line : `${blocks.pop()}\n${line}`);
    if (/^\s*```/.test(line)) isFenced = !isFenced;
    isAfterGap = line.trim() === '';
  }
  return blocks.flatMap((block) => {
    const body = block
      .trim()
      .replace(/^[-*+] +/, '')
      .replace(/\n {2}/g, '\n');
    if (/^($|#|>|---|<!--|\[[^\]]+\]\([^)]*knowledge\/)/.test(body)) return [];
    const title = /^\*\*(.+?)[:.]?\*\*/.exec(body)?.[1];
    return [entry(title ?? body, body, { type, title, tags: [slug(topic)] })];
  });
}

function task(file: SourceFile, name: string, place?: string): Item[] {
  const text = file.text().trim();
  const branch = /^Branch: *(\S+)/im.exec(text)?.[1] ?? /^# Task Memory\s*[—–:-]\s*(\S+)/i.exec(text)?.[1] ?? name;
  const body = text.replace(/^(# Task\b|Task-ID:|Branch:).*\n*/gim, '');
  return [
    entry(
      `task ${branch}`,
      body,
      { title: `Task ${branch}`, type: place ? 'episode' : 'fact' },
      place ? { place } : { task: branch },
    ),
  ];
}

function sections(file: SourceFile, heading: RegExp, fields: (body: string) => Fields): Item[] {
  return sectionsOf(file.text()).flatMap((section) => {
    const title = heading.exec(section)?.[1];
    const body = section
      .replace(/^.*/, '')
      .replace(/\n-{3,}\s*$/, '')
      .trim();
    return title ? [entry(title, body, { title, ...fields(body) })] : [];
  });
}

const labelled = (text: string, label: string) => new RegExp(`^- \\**${label}\\**:\\** *(.+)`, 'im').exec(text)?.[1];

function workflows(file: SourceFile): Item[] {
  return objectsIn(file.json().workflows).map(({ id, name, description, trigger, steps, ...extra }) => {
    const own = objectsIn(steps)
      .sort((a, b) => Number(a.order) - Number(b.order))
      .map(({ order: _, action, success_criteria: criteria, ...more }, index) => ({
        id: `step-${index + 1}`,
        guidance: paragraphs(action, described(more)) || 'Carry on.',
        gate: textOf(criteria) ? { answer: { evidence: `What shows this: ${criteria}` } } : undefined,
      }));
    if (extra.stock || own.length === 0)
      return { skipped: `The workflow "${id}" is ${extra.stock ? 'a stock one' : 'empty'}.` };
    return {
      path: `workflows/${slug(`${id ?? name}`)}.yaml`,
      text: stringify({
        description: textOf(description ?? name) ?? `${id}`,
        triggers: listOf([trigger]),
        steps: own,
        source: { name, ...extra },
      }),
    };
  });
}

function skill(file: SourceFile, folder: string, path: string, index: string): Item[] {
  const { value } = parseJson(index, '');
  const listed = objectsIn(isRecord(value) && value.skills).find(({ entrypoint }) =>
    `${entrypoint}`.includes(`/${folder}.sk/`),
  );
  if (listed?.protected && `${listed.id}`.startsWith('core.')) return [{ skipped: 'It belongs to a stock skill.' }];
  const name = slug(folder);
  if (path.toLowerCase() !== 'skill.md') return [{ path: `skills/${name}/${path}`, text: file.text() }];
  const {
    fields: { name: _, description, ...extra },
    body,
  } = frontmatterOf(file);
  // As metadata, a key such as allowed-tools approves nothing.
  const metadata = Object.fromEntries(
    Object.entries({ version: listed?.version, commands: listed?.commands, ...extra }).map(([key, item]) => [
      key,
      textOf(item),
    ]),
  );
  return [
    {
      path: `skills/${name}/SKILL.md`,
      text: markdown(
        { name, description: (textOf(description ?? listed?.description) ?? name).slice(0, 1024), metadata },
        body,
      ),
    },
  ];
}

export const maiks: Importer = {
  home: '.ai-os',
  marker: /^(manifest\.json|memory|registry|rules)$/,
  readers: ({ peek }) => [
    [
      /^manifest\.json$/,
      (file) => {
        const profile = textOf(file.json().project_archetype);
        return profile && profile !== 'auto'
          ? [{ setting: ['profile'], value: profile }]
          : [{ skipped: 'It names no archetype, and Keelson has no use for the rest.' }];
      },
    ],
    [/^memory\/episodic\/decisions.*\.jsonl$/, (file) => eachLine(file, decision)],
    [/^memory\/episodic\/sessions\.jsonl$/, (file) => eachLine(file, session)],
    [/^memory\/episodic\/last_session\.json$/, (file) => [session(file.json())]],
    [/(^|\/)generated\/|^genome\//, 'It is generated. See `keelson insight stack`.'],
    [/^memory\/semantic\/(?:.*\/)?(.+)\.md$/i, (file, [topic = '']) => knowledge(file, topic)],
    [
      /^memory\/semantic\/patterns\.json$/,
      (file) => [entry('conventions', described(file.json()), { title: 'Conventions', type: 'preference' })],
    ],
    [/^memory\/tasks\/(.+)\.md$/i, (file, [name = '']) => task(file, name)],
    [/^memory\/archived_tasks\/(.+)\.md$/i, (file, [name = '']) => task(file, name, 'archive')],
    [
      /^memory\/plans\/(.+)\.md$/i,
      (file, [name = '']) => {
        const body = file.text().trim();
        return [
          entry(
            name,
            body,
            { title: headingOf(body), type: 'episode', tags: ['plan'], created: labelled(body, 'Created') },
            { place: /done|abandoned/i.test(labelled(body, 'Status') ?? '') ? 'archive' : 'records' },
          ),
        ];
      },
    ],
    [
      /^memory\/procedural\/playbooks\.md$/,
      (file) => sections(file, /^## Playbook: *(.+)/i, () => ({ type: 'playbook' })),
    ],
    [/^memory\/procedural\/workflows\.json$/, workflows],
    [
      /^progress\.md$/,
      (file) =>
        sections(file, /^## (.+)/, (body) => ({
          type: labelled(body, 'What') ? 'decision' : 'episode',
          created: labelled(body, 'Date'),
        })),
    ],
    [
      /^rules\/ultimate_rules\.md$/,
      (file) =>
        rule(
          'from-maiks',
          /<!-- PROJECT_RULES_START -->([\s\S]*?)<!-- PROJECT_RULES_END -->/.exec(file.text())?.[1] ?? '',
        ),
    ],
    [
      /^registry\/([^/]+)\.sk\/(.+)$/,
      (file, [folder = '', path = '']) => skill(file, folder, path, peek('registry/index.json')),
    ],
    [/^registry\/index\.json$/, 'It lists the skills, which come over from their own files.'],
    [
      /^agents\/(.+)\.json$/,
      (file, [name = '']) => {
        const { agent_id: id = name, role, system_prompt_extension: prompt, ...extra } = file.json();
        return [
          {
            path: `agents/${slug(`${id}`)}.md`,
            text: markdown(
              { description: textOf(role) ?? name, tools: ['read'] },
              paragraphs(prompt, described(extra)) || name,
            ),
          },
        ];
      },
    ],
    [/^commands\/aliases\.json$/, 'Its aliases stand for MaiKS commands, which Keelson does not have.'],
  ],
};
