// One source of settings, read so that a bad setting costs only itself.
import { readText } from '../files/disk.ts';
import { type Env, layout } from '../files/project.ts';
import { once } from '../functions.ts';
import { collecting, type Problem } from '../problems.ts';
import type { Schema } from '../schema.ts';
import { isRecord, newerFormat, parseJson, parseQuickly, schemaErrors } from '../text/json.ts';
import { hasTarget, readAsMeant, strictestRule } from './own-rules.ts';
import { type ConfigFile, schemas } from './schemas.ts';
import validators from './schemas.ts?validators';

export interface Layer {
  settings: ConfigFile;
  problems: Problem[];
  warnings: Problem[];
  /** What was lost may have been a stricter level or a protection, so the guard has to be strict. */
  levelInDoubt: boolean;
}

type Place = (path: readonly string[]) => Pick<Problem, 'file' | 'line'>;

export function readLayer(path: string, file: string): Layer {
  const problems: Problem[] = [];
  const text = collecting(problems, () => readText(path, file, 1024 * 1024));
  if (text !== undefined) return parseLayer(text, file);
  return { settings: {}, problems, warnings: [], levelInDoubt: problems.length > 0 };
}

export function parseLayer(text: string, file: string): Layer {
  const { value = {}, syntaxError } = parseQuickly(text, file);
  const document = once(() => parseJson(text, file));
  const place: Place = (path) => ({
    file,
    line: document().lineOf(path.map((part) => (/^\d+$/.test(part) ? Number(part) : part))),
  });
  const layer = checkLayer(value, place);
  for (const rule of layer.settings.guard?.rules ?? []) rule.origin = file;
  const unreadable = syntaxError ?? newerFormat(file, layer.settings.version, 1);
  return unreadable ? { ...layer, problems: [unreadable], warnings: [], levelInDoubt: true } : layer;
}

export function environmentLayer(env: Env): Layer {
  const names: Record<string, string> = {
    profile: 'KEELSON_PROFILE',
    guard: 'KEELSON_GUARD_LEVEL',
    budgets: 'KEELSON_BOOT_BUDGET',
    mcp: 'KEELSON_MCP_TOOLSETS',
  };
  const settings = {
    profile: env.KEELSON_PROFILE || undefined,
    guard: { level: env.KEELSON_GUARD_LEVEL || undefined },
    budgets: { boot: env.KEELSON_BOOT_BUDGET ? Number(env.KEELSON_BOOT_BUDGET) : undefined },
    mcp: { toolsets: env.KEELSON_MCP_TOOLSETS?.match(/[^\s,]+/g) ?? undefined },
  };
  return checkLayer(settings, ([key = '']) => ({ file: names[key] }));
}

function checkLayer(value: unknown, place: Place): Layer {
  const warnings: Problem[] = [];
  const warn = (path: string[], meant?: string) =>
    warnings.push({
      ...place(path),
      message: `Keelson has no setting "${path.join('.')}".${meant ? ` It is read as ${meant}.` : ''}`,
      remedy: 'Check its spelling.',
    });
  const { mended, untargeted } = readAsMeant(value, warn);
  const settings = normalise(mended, schemas.config, [], warn);
  const errors = [
    ...schemaErrors(validators.config, settings),
    ...untargeted.map((path) => ({ path, message: 'needs a pattern, a command or a tool' })),
  ];
  if (errors.length > 0 && isRecord(settings)) keepProtections(settings.guard);
  const lost = errors.length > 0 ? schemaErrors(validators.config, settings).map(({ path }) => settingAt(path)) : [];
  // Last first, so that removing an item from a list does not shift the ones still to be removed.
  for (const path of new Set(lost.map((each) => JSON.stringify(each)).reverse())) remove(settings, JSON.parse(path));
  const checked: ConfigFile = isRecord(settings) ? settings : {};
  const rules = checked.guard?.rules ?? [];
  const usable = rules.filter(hasTarget).map((rule) => ({ ...rule, pattern: rule.pattern ?? '' }));
  if (checked.guard?.rules) checked.guard.rules = usable;
  return {
    settings: checked,
    problems: errors.map(({ path, message }) => ({
      ...place(path),
      message: `${path.length ? `"${path.join('.')}"` : 'The config'} ${message}.`,
      remedy: 'Correct or remove it.',
    })),
    warnings: [...warnings, ...negatedProtections(checked, place)],
    levelInDoubt: lost.some(mayHaveTightened) || untargeted.length > 0 || usable.length < rules.length,
  };
}

const GLOB_LISTS = ['protectedBranches', 'protectedPaths', 'generatedPaths'] as const;
const PROTECTIONS = ['rules', 'enable', ...GLOB_LISTS];

/** These lists count without trust, so the guard lets nothing in them loosen it. */
function negatedProtections({ guard }: ConfigFile, place: Place): Problem[] {
  return GLOB_LISTS.flatMap((key) =>
    (guard?.[key] ?? [])
      .filter((glob) => glob.startsWith('!'))
      .map((glob) => ({
        ...place(['guard', key]),
        message: `"${glob}" is ignored: guard.${key} can only add protection.`,
        remedy: 'List narrower globs, or add an exception.',
      })),
  );
}

function mayHaveTightened([key, guardKey]: string[]): boolean {
  if (key === undefined || key === 'profile') return true;
  return key === 'guard' && (guardKey === undefined || ['level', 'floor', ...PROTECTIONS].includes(guardKey));
}

/** A mistyped protection is still reported, and meanwhile counts in its strictest reading. */
function keepProtections(guard: unknown): void {
  if (!isRecord(guard)) return;
  for (const key of PROTECTIONS) if (key in guard) guard[key] = [guard[key]].flat();
  if (Array.isArray(guard.rules)) guard.rules = guard.rules.map(strictestRule);
}

/** Accepts any letter case in known keys and choices, and reports the keys that mean nothing. */
function normalise(value: unknown, shape: Schema, path: string[], unknownKey: (path: string[]) => void): unknown {
  const { items, properties, additionalProperties } = shape;
  if (typeof value === 'string' && shape.enum) return value.trim().toLowerCase();
  if (Array.isArray(value) && items) {
    return value.map((item, index) => normalise(item, items, [...path, `${index}`], unknownKey));
  }
  // One item with no list around it.
  if (isRecord(value) && items) return normalise(value, items, path, unknownKey);
  if (isRecord(value) && additionalProperties && path[0] === 'oracles') {
    const normalised = (key: string) => normalise(value[key], additionalProperties, [...path, key], unknownKey);
    return Object.fromEntries(Object.keys(value).map((key) => [key, normalised(key)]));
  }
  if (!isRecord(value) || !properties) return value;
  const known = Object.entries(properties);
  const entries = Object.entries(value).flatMap(([key, child]) => {
    const match = known.find(([name]) => name.toLowerCase() === key.toLowerCase());
    if (!match) unknownKey([...path, key]);
    return match ? [[match[0], normalise(child, match[1], [...path, key], unknownKey)]] : [];
  });
  return Object.fromEntries(entries);
}

// A faulty item of a list goes whole: an exception that lost only its paths would apply everywhere.
function settingAt(path: string[]): string[] {
  const item = path.findIndex((part) => /^\d+$/.test(part));
  if (path[1] === 'agents') return path.slice(0, 3);
  if (path[0] === 'oracles') return path.slice(0, 2);
  return item < 0 ? path : path.slice(0, item + 1);
}

function remove(settings: unknown, [key, ...rest]: string[]): void {
  if (key === undefined || typeof settings !== 'object' || settings === null) return;
  if (rest.length > 0) remove(Reflect.get(settings, key), rest);
  else if (Array.isArray(settings)) settings.splice(Number(key), 1);
  else Reflect.deleteProperty(settings, key);
}

/** What is wrong with the text of a project's config. */
export const settingsProblems = (text: string): Problem[] => parseLayer(text, layout.config).problems;
