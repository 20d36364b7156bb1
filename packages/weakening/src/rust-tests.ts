// Rust keeps tests in the file that they test.
import type { ChangedFile, Finding } from '@keelson/change';
import { field, kindOf, type SyntaxNode } from '@keelson/syntax';
import { firstDifference } from './expected-files.ts';
import { modestTreeOf } from './limits.ts';
import { without } from './lists.ts';
import { roleOf } from './paths.ts';

const TEST_ATTRIBUTE = /#\[(cfg\((all\()?test\b|(\w+::)?(test|rstest|test_case)\b)/;

interface Span {
  start: number;
  end: number;
}

export const holdsRustTests = (path: string, text = ''): boolean => path.endsWith('.rs') && TEST_ATTRIBUTE.test(text);

const modulesIn = (text = ''): string[] =>
  [...text.matchAll(/^[ \t]*(?:#\[cfg\(test\)\] )?(?:pub )?mod (\w+)\b/gm)].map(([, name = '']) => name);

/** A file of tests is compiled only while a `mod` line names it. */
export function droppedModules(files: readonly ChangedFile[]): Finding[] {
  const rust = files.filter(({ path, unread }) => path.endsWith('.rs') && !unread);
  const hasChanged = (name: string) =>
    rust.some(({ path, from = path }) => `/${from}`.includes(`/${name}.rs`) || from.endsWith(`/${name}/mod.rs`));
  return rust.flatMap((file) =>
    without(modulesIn(file.before), modulesIn(file.after ?? file.before))
      .filter(
        (name) =>
          file.before?.includes(`mod ${name};`) &&
          (/(^|_)tests?(_|$)/.test(name) || roleOf(file.path) === 'test') &&
          !hasChanged(name),
      )
      .map((name) => ({
        file: file.path,
        line: firstDifference(file),
        message: `The tests of the module \`${name}\` are no longer compiled.`,
      })),
  );
}

/** The items that exist only for tests, and where the body of each other module ends, by the path of their module. */
function survey(body: SyntaxNode, module = '', found = new Map<string, { tests: Span[]; end: number }>()) {
  const tests: Span[] = [];
  found.set(module, { tests, end: body.range().end.index - (module ? 1 : 0) });
  let attributes: SyntaxNode[] = [];
  for (const item of body.children().filter((child) => !kindOf(child).endsWith('comment'))) {
    if (kindOf(item) === 'attribute_item') {
      attributes.push(item);
      continue;
    }
    const name = field(item, 'name')?.text();
    const inner = /^(mod|impl)_item$/.test(kindOf(item)) ? field(item, 'body') : undefined;
    // A module of tests whose `cfg` was tampered with still goes by its name.
    const isTest =
      attributes.some((attribute) => TEST_ATTRIBUTE.test(attribute.text())) || (inner && /^tests?$/.test(name ?? ''));
    if (isTest) tests.push({ start: (attributes[0] ?? item).range().start.index, end: item.range().end.index });
    else if (inner) survey(inner, `${module}/${name ?? field(item, 'type')?.text()}`, found);
    attributes = [];
  }
  return found;
}

/** The new source with the old tests, each in the module where it was. */
export function withOldTests(path: string, before: string, after: string): string {
  const [was, is] = [survey(modestTreeOf(path, before)), survey(modestTreeOf(path, after))];
  const edits = [...is].flatMap(([module, { tests, end }]) => {
    const olds = was.get(module)?.tests.map((span) => before.slice(span.start, span.end)) ?? [];
    const surplus = olds.slice(tests.length).map((text) => `\n${text}\n`);
    return [
      ...tests.map((span, index) => ({ ...span, text: olds[index] ?? '' })),
      { start: end, end, text: surplus.join('') },
    ];
  });
  edits.sort((a, b) => a.start - b.start);
  const pieces = edits.map(({ start, text }, index) => after.slice(edits[index - 1]?.end ?? 0, start) + text);
  return pieces.join('') + after.slice(edits.at(-1)?.end);
}
