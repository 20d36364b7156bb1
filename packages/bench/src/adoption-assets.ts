// Whether a repository's assets reached its hosts. It finds them and their copies by itself, and then asks `status`.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, posix, relative } from 'node:path';
import { adapters } from '@keelson/bundle';
import type { Status } from '@keelson/install';
import { bin, run } from './measure.ts';

type Asset = Status['assets'][number];

/** Pairs of an asset and a host. */
export interface Reach {
  had: number;
  gained: number;
  named: number;
}

const HOST_FOLDER = '^\\.(?:claude|codex|cursor|gemini|opencode|devin|github)';
const SOURCES = [
  new RegExp(`(?:${HOST_FOLDER}|^\\.agents)/skills/[^/]+/SKILL\\.md$`),
  /^\.(?:claude|cursor|opencode)\/commands\/(?!.*README).+\.md$/,
  /^\.gemini\/commands\/.+\.toml$/,
  new RegExp(`${HOST_FOLDER}/agents/(?!.*README).+\\.(?:md|toml)$`),
  /^\.github\/prompts\/[^/]+\.prompt\.md$/,
  /^\.(?:cursor|gemini|devin|codeium|claude)ignore$/,
];

const comparable = (name: string) => name.toLowerCase().replace(/[^\p{L}\d]+/gu, '-');
const isProgram = (path: string) => (statSync(path).mode & 0o100) !== 0;

/** Twins are reported once, so a source may go by its name. */
function unreported(root: string, files: string[], assets: Asset[]): string[] {
  const names = new Set(assets.map(({ name }) => comparable(name)));
  function isReported(file: string): boolean {
    const stated = /^name\s*[:=]\s*["']?([^"'\r\n]+)/m.exec(readFileSync(join(root, file), 'utf8'))?.[1];
    const byPath = file.replace(/^\.[^/]+\/[^/]+\/|(\/SKILL|\.prompt|\.agent)?\.(md|toml)$/g, '');
    return [byPath, stated ?? byPath].some((name) => names.has(comparable(name.trim())));
  }
  const servers = files.includes('.mcp.json')
    ? Object.keys(JSON.parse(run(root, ['git', 'show', 'original:.mcp.json'])).mcpServers ?? {})
    : [];
  return [
    ...files.filter(
      (file) => SOURCES.some((pattern) => pattern.test(file)) && existsSync(join(root, file)) && !isReported(file),
    ),
    ...servers.filter((name) => !names.has(comparable(name))),
  ].map((source) => `status does not name ${source}`);
}

/** A whole copy has each file's bytes and run bit. The main file and a host's own may have been added to. */
function hasCopy(root: string, files: string[], { name, file }: Asset, host: string): boolean {
  const home = posix.dirname(file);
  const paths = files.filter(
    (each) => each.startsWith(`${home}/`) && statSync(join(root, each), { throwIfNoEntry: false })?.isFile(),
  );
  const isWhole = (folder: string) =>
    paths.every((path) => {
      const [source, copy] = [join(root, path), join(root, folder, comparable(name), relative(home, path))];
      const mayDiffer = /(SKILL\.md|openai\.yaml)$/.test(path);
      return (
        existsSync(copy) &&
        (mayDiffer || (readFileSync(source).equals(readFileSync(copy)) && isProgram(source) === isProgram(copy)))
      );
    });
  const context = { tree: { has: () => true, json: () => ({}), toml: () => ({}) }, hosts: [], options: {} };
  const { folders = [], borrows = [] } = adapters.find(({ id }) => id === host)?.assets?.(context).skills ?? {};
  return [...folders, ...borrows].some(isWhole);
}

export function assetsIn(root: string): { reach: Reach; faults: string[] } {
  const files = run(root, ['git', 'ls-tree', '-r', '-z', '--name-only', 'original']).split('\0');
  const { assets }: Status = JSON.parse(run(root, [process.execPath, bin, '--json', 'status']));
  const pairs = assets.flatMap((asset) => Object.entries(asset.hosts).map(([host, way]) => ({ asset, host, way })));
  const gained = pairs.filter(({ way }) => ['copy', 'skill', 'command', 'guard'].includes(way));
  const lacking = pairs.filter((pair) => pair.way !== 'source' && !gained.includes(pair));
  const faults = [
    ...unreported(root, files, assets),
    ...lacking
      .filter(({ asset, host, way }) => way !== 'rival' && !asset.notes.some((note) => note.host === host))
      .map(({ asset, host }) => `${host} lacks ${asset.file}, and no reason is given`),
    ...gained
      .filter(({ asset, host, way }) => asset.kind === 'skill' && way === 'copy' && !hasCopy(root, files, asset, host))
      .map(({ asset, host }) => `${host} has no whole copy of ${asset.file}`),
  ];
  return {
    reach: { had: pairs.length - gained.length - lacking.length, gained: gained.length, named: lacking.length },
    faults,
  };
}

/** How many files carry assets. The list's own first line stands for the list. */
export function carriedFiles(root: string): number {
  const list = join(root, '.keelson/hooks/carried.jsonl');
  return existsSync(list) ? readFileSync(list, 'utf8').trim().split('\n').length : 0;
}
