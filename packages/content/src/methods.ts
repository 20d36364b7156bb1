// Workflows and lenses. Each is read only when it is asked for.
import { KeelsonError, mergeConflict, plainText } from '@keelson/core';
import { type Definitions, type Workflow, workflowProblems } from '@keelson/workflows';
import { isNode, LineCounter, parseDocument } from 'yaml';
import { parseDescribed } from './described.ts';
import { byName, type Source, sourcesOf } from './sources.ts';

interface Entry {
  name: string;
  file: string;
  own: boolean;
}

export interface Lens extends Entry {
  kind: string;
  description: string;
  body: string;
}

export interface Methods extends Definitions {
  workflowNames: string[];
  lensNames: string[];
  workflow(name: string): Workflow & Entry & { source: string };
  lens(name: string): Lens;
}

const KEYS = [
  'description',
  'steps',
  'version',
  'triggers',
  'id',
  'guidance',
  'lens',
  'workflow',
  'gate',
  'answer',
  'file',
  'changed',
  'oracle',
  'red',
  'signOff',
  'about',
  'atLeast',
  'oneOf',
];

/** Known keys may be in any letter case. The names of an answer's fields are the author's own. */
function tidied(value: unknown, parent = ''): unknown {
  if (Array.isArray(value)) return value.map((item) => tidied(item, parent));
  if (typeof value === 'number' && !/^(version|atLeast)$/.test(parent)) return `${value}`;
  if (parent === 'signOff' && /^(yes|no)$/i.test(`${value}`)) return /^y/i.test(`${value}`);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([written, child]) => {
      const key = KEYS.find(
        (known) => parent !== 'answer' && known.toLowerCase() === written.replace(/[-_]/g, '').toLowerCase(),
      );
      const isLoneGlob = key === 'changed' && typeof child === 'string';
      return [key ?? written, tidied(isLoneGlob ? [child] : child, key)];
    }),
  );
}

function parseWorkflow(name: string, { file, own, read }: Source): ReturnType<Methods['workflow']> {
  const source = plainText(read());
  const lineCounter = new LineCounter();
  const document = parseDocument(source, { lineCounter });
  const [error] = document.errors;
  if (error) {
    const message = `This is not valid YAML: ${error.message.split(/ at line|\n/)[0]}.`;
    throw new KeelsonError(
      mergeConflict(source, file) ?? {
        file,
        line: error.linePos?.[0].line,
        message,
        remedy: 'Correct it. Text with a colon in it needs quotes.',
      },
    );
  }
  function lineOf(path: string[]): number {
    const node = document.getIn(path, true);
    if (isNode(node)) return lineCounter.linePos(node.range?.[0] ?? 0).line;
    return path.length > 0 ? lineOf(path.slice(0, -1)) : 1;
  }
  let value: unknown;
  try {
    value = tidied(document.toJS({ maxAliasCount: 100 }));
  } catch {
    throw new KeelsonError({
      file,
      line: 1,
      message: 'This file has an alias that is unknown, circular or used too often.',
      remedy: 'Write the text out.',
    });
  }
  const problems = workflowProblems(value, file, lineOf);
  if (problems.length > 0) throw new KeelsonError(problems);
  return { ...(value as Workflow), name, file, own, source };
}

export function readMethods(root: string): Methods {
  const workflows = byName(sourcesOf(root, 'workflows'), /^([^/]+)\.(?:ya?ml|json)$/i);
  const lenses = byName(sourcesOf(root, 'lenses'), /^(?:roles|colou?rs|perspectives)\/([^/]+)\.md$/i);
  function find(named: Map<string, Source>, noun: string, name: string): [string, Source] {
    const source = named.get(name.toLowerCase());
    if (source) return [name.toLowerCase(), source];
    throw new KeelsonError({ message: `There is no ${noun} "${name}".`, remedy: `See \`keelson ${noun} list\`.` });
  }
  return {
    workflowNames: [...workflows.keys()],
    lensNames: [...lenses.keys()],
    workflow: (name) => parseWorkflow(...find(workflows, 'workflow', name)),
    lens(given) {
      const [name, source] = find(lenses, 'lens', given);
      const { description, body, file, own } = parseDescribed(name, source);
      return {
        name,
        kind: source.path.toLowerCase().replace(/s\/.*/, '').replace('color', 'colour'),
        description,
        body,
        file,
        own,
      };
    },
  };
}
