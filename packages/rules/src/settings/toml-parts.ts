// Where each table, key and item of a TOML file is.
import { parseDocument } from '@decimalturn/toml-patch';
import type { Brackets, Span } from './members.ts';

export interface Part extends Span {
  path: (string | number)[];
  /** A table spans its header and its keys. */
  isTable?: boolean;
  /** Its value, if that is a list or an inline table. */
  brackets?: Brackets;
  /** The list or inline table that it is in. */
  within?: Brackets;
}

// The library exports no types for its syntax tree.
type Block = ReturnType<typeof parseDocument>['cst'][number];
type Pair = Extract<Block, { equals: number }>;
type Located = Pick<Block, 'loc'>;

const isPair = (node: object): node is Pair => 'equals' in node;

export function partsOf(text: string): Part[] {
  const lineStarts = [text.startsWith('\uFEFF') ? 1 : 0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
  const offsetOf = ({ line, column }: Located['loc']['start']) => (lineStarts[line - 1] ?? 0) + column;
  function spanOf(first: Located, last = first): Span {
    const offset = offsetOf(first.loc.start);
    return { offset, length: offsetOf(last.loc.end) - offset };
  }
  const memberSpan = (node: Located) => spanOf(node, isPair(node) ? node.value : node);

  function partsIn(node: Located, parent: Part['path'], index: number, within?: Brackets): Part[] {
    const path = isPair(node) ? [...parent, ...node.key.value] : [...parent, index];
    const value = (isPair(node) ? node.value : node) as Pair['value'];
    if (!('items' in value)) return [{ ...memberSpan(node), path, within }];
    const members = value.items.map(({ item }) => item);
    const brackets = { ...spanOf(value), children: members.map(memberSpan) };
    const inner = members.flatMap((member, place) => partsIn(member, path, place, brackets));
    return [{ ...memberSpan(node), path, within, brackets }, ...inner];
  }

  // A header below `[[name]]` belongs to the latest table of that name.
  const latest = new Map<string, number>();
  function tablePath(keys: string[], isListed: boolean): Part['path'] {
    const path: Part['path'] = [];
    for (const [depth, key] of keys.entries()) {
      path.push(key);
      const name = JSON.stringify(path);
      if (isListed && depth === keys.length - 1) latest.set(name, (latest.get(name) ?? -1) + 1);
      const index = latest.get(name);
      if (index !== undefined) path.push(index);
    }
    return path;
  }

  return parseDocument(text).cst.flatMap((block) => {
    if (isPair(block)) return partsIn(block, [], 0);
    if (!('items' in block)) return [];
    const path = tablePath(block.key.item.value, String(block.type) === 'TableArray');
    const pairs = block.items.filter(isPair);
    const table = { ...spanOf(block.key, pairs.at(-1)?.value), path, isTable: true };
    return [table, ...pairs.flatMap((pair) => partsIn(pair, path, 0))];
  });
}
