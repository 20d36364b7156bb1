import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { slug, statOf } from '@keelson/core';
import { stringify } from 'yaml';
import {
  described,
  frontmatterOf,
  headingOf,
  type Importer,
  type Item,
  listOf,
  markdown,
  objectsIn,
  paragraphs,
  type SourceFile,
  textOf,
} from './source.ts';

// Stock and custom assets lie together, and only the name tells them apart.
const STOCK: Record<string, string> = {
  workflows:
    'abductive-reasoning agent-creation-workflow agentic-dev agentic-research agentic-slc agile convergent-thinking critical-thinking crta data-thinking deductive-reasoning design-thinking divergent-thinking ftk-analysis ftk-query game-theory higher-order-thinking inductive-reasoning lateral-thinking lean-startup memory-consolidation memory-cycle memory-epistemic memory-hub-detection memory-repair memory-status oblique-strategies parallel-thinking polya-problem-solving provocative-operation role-creation-workflow scamper sdlc sixhat socratic-dialogue strategic-thinking think-tank workflow-dispatch world-cafe',
  roles:
    'architect blue-team cfo eda-architect eda-platform-engineer engineer finops-practitioner ftk-agent mcp-specialist product-manager prompt-engineer prompt-engineer-codex prompt-engineer-gpt5 red-team researcher writer',
  colors: 'white red black yellow green blue gray',
  perspectives: 'ar de en es fr it ja ko pt ru tr zh',
};

const TYPE_BY_FOLDER = { 'thinking/': 'episode', 'decisions/': 'decision' };

/** When each note was last read, which only the database knows. It is opened as a copy, since opening one can write to it. */
function lastReads(folder: string): Map<unknown, unknown> | undefined {
  if (!statOf(join(folder, 'memory.db'))) return undefined;
  const sqlite: typeof import('@photostructure/sqlite') = createRequire(import.meta.url)('@photostructure/sqlite');
  const scratch = mkdtempSync(join(tmpdir(), 'keelson-import-'));
  let database: InstanceType<typeof sqlite.DatabaseSync> | undefined;
  try {
    for (const name of ['memory.db', 'memory.db-wal'])
      if (statOf(join(folder, name))) copyFileSync(join(folder, name), join(scratch, name));
    database = new sqlite.DatabaseSync(join(scratch, 'memory.db'));
    return new Map(
      database
        .prepare('SELECT file_path, last_accessed FROM file_content')
        .all()
        .map((row) => [row.file_path, row.last_accessed]),
    );
  } catch {
    return undefined;
  } finally {
    database?.close();
    rmSync(scratch, { recursive: true, force: true });
  }
}

function note(file: SourceFile, uri: string, lastRead: unknown): Item[] {
  const {
    fields: { title, tags, created, modified, updated, ...rest },
    body,
  } = frontmatterOf(file);
  const extra = {
    ...Object.fromEntries(Object.entries(rest).filter(([key]) => !key.startsWith('embedding'))),
    uri: `memory://${uri}`,
    last_accessed: lastRead ?? undefined,
  };
  const stamp = /-(\d{13})\b/.exec(uri)?.[1];
  const fields = {
    title: textOf(title) ?? headingOf(body) ?? posix.basename(uri),
    tags: listOf(tags),
    created: created ?? (stamp && new Date(Number(stamp)).toISOString()),
    updated: modified ?? updated ?? rest.completed,
  };
  const id = slug(stamp ? posix.basename(uri) : uri, 80);
  if (uri.startsWith('assumptions/')) {
    const { status, confidence, validation_plan: plan, ...others } = extra as Record<string, unknown>;
    return [
      { entry: { id, body, fields: { ...fields, type: 'assumption', status, confidence, plan }, extra: others } },
    ];
  }
  const type = Object.entries(TYPE_BY_FOLDER).find(([folder]) => uri.startsWith(folder))?.[1] ?? 'fact';
  return [{ entry: { id, body, fields: { ...fields, type }, extra } }];
}

function asset(file: SourceFile, kind: string, name: string): Item[] {
  if (STOCK[kind]?.split(' ').includes(name))
    return [
      { skipped: 'It has the name of a stock asset. If you changed it, copy it under another name and import again.' },
    ];
  const { id: _, description = name, instruction, steps, triggers, ...extra } = file.json();
  if (kind !== 'workflows')
    return [
      {
        path: `lenses/${kind.replace('colors', 'colours')}/${slug(name)}.md`,
        text: markdown({ description }, paragraphs(instruction, described({ ...extra, triggers })) || `${description}`),
      },
    ];
  const own = objectsIn(steps).map(({ id, name: title, description: guidance, ...more }, index) => ({
    id: textOf(id) ?? `step-${index + 1}`,
    guidance: paragraphs(title, guidance, described(more)) || 'Carry on.',
    gate: { answer: { response: 'What you found.' } },
  }));
  return own.length === 0
    ? [{ skipped: 'It has no steps.' }]
    : [
        {
          path: `workflows/${slug(name)}.yaml`,
          text: stringify({ description, triggers: listOf(triggers), steps: own, source: extra }),
        },
      ];
}

export const maenifold: Importer = {
  home: 'maenifold',
  marker: /^(memory|assets)$/,
  readers({ folder }) {
    const reads = lastReads(folder);
    return [
      [/^memory\/(.+)\.md$/i, (file, [uri = '']) => note(file, uri, reads?.get(`memory://${uri}`))],
      [
        /^assets\/(workflows|roles|colors|perspectives)\/([^/]+)\.json$/i,
        (file, [kind = '', name = '']) => asset(file, kind, name),
      ],
      [
        /^memory\.db/,
        reads
          ? 'It is a cache. Its times of last reading came over with the notes.'
          : 'It is a cache, and its times of last reading could not be read.',
      ],
      [/wikilink-filter\.json$/, 'Keelson bans no concepts. `keelson graph hubs` shows the overused ones.'],
    ];
  },
};
