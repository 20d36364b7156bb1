// The names that a file's top-level statements bring in.
import { kindOf, partsOf, type SyntaxNode } from '@keelson/syntax';
import type { Facts } from './facts.ts';

const ES_IMPORT = /^import\s([^'"]+)from\s*["'](.+?)["']/;
const REQUIRE = /^\w+\s([^=]+)=\s*require\(["'](.+?)["']/;
const PYTHON_FROM = /^from\s+(\S+)\s+import([\s\S]+)/;
const PYTHON_IMPORT = /^import()\s([^'"]+)$/;
/** `a`, `a as b` or `a: b`. */
const BINDING = /([\w$*.]+)(?:\s*(?:\bas\b|:)\s*([\w$]+))?/g;
const MAX_STATEMENT = 4000;

export function importsIn(root: SyntaxNode): Facts['imports'] {
  const found = partsOf(root).flatMap((statement) => {
    if (!/^import|declaration$/.test(kindOf(statement))) return [];
    const text = statement.text().slice(0, MAX_STATEMENT);
    const [, names, module] = ES_IMPORT.exec(text) ?? REQUIRE.exec(text) ?? [];
    const [, pythonModule, pythonNames] = PYTHON_FROM.exec(text) ?? PYTHON_IMPORT.exec(text) ?? [];
    return [...(names ?? pythonNames ?? '').matchAll(BINDING)].map(([, name = '', local = name]) => [
      local,
      { name, module: module ?? (pythonModule || name).replaceAll('.', '/') },
    ]);
  });
  return Object.fromEntries(found);
}
