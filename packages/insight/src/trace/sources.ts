// The project's code, parsed only where a trail leads, and the links between its calls and functions.
import { posix } from 'node:path';
import { fingerprint, listFiles, localFile, parseJson, readText, writeAtomically } from '@keelson/core';
import { FOREIGN, type Looking, languageOf, textAt, withProgress } from '../tree.ts';
import { type Facts, factsFromText } from './facts.ts';
import { factsFromSyntax, hasGrammar } from './syntax.ts';

type Definition = Facts['functions'][number] & { file: string };

export interface Sources {
  texts: Map<string, string>;
  factsOf(file: string): Facts;
  definitionOf(file: string, callee: string): Definition | undefined;
  callersOf(file: string, scope: number): { file: string; call: number; definition: Definition }[];
}

/** Raise it whenever the facts of an unchanged file would differ. */
const FACTS_VERSION = 1;
const NOT_PRODUCT = /(^|\/)(tests?|__tests__|dist)\/|\.(test|spec|min|d)\.\w+$|_test\.\w+$|(^|\/)test_[^/]*$/;

function remembered<Value>(make: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => (known.has(key) ? known : known.set(key, make(key))).get(key) as Value;
}

function cachedFacts(root: string, file: string, text: string): Facts {
  const [path, hash] = [
    localFile(root, `trace/${fingerprint(file, 24)}.json`),
    fingerprint(`${FACTS_VERSION} ${text}`, 32),
  ];
  const cached = readText(path, path, Number.POSITIVE_INFINITY);
  const facts = cached?.startsWith(hash) ? parseJson(cached.slice(hash.length), path) : undefined;
  if (facts && !facts.syntaxError) return facts.value as Facts;
  const fresh = factsFromSyntax(file, text);
  writeAtomically(path, hash + JSON.stringify(fresh));
  return fresh;
}

export function openSources(looking: Looking): Sources {
  const { root } = looking;
  const texts = new Map<string, string>();
  const files = listFiles(root).filter((file) => languageOf(file) && !FOREIGN.test(file) && !NOT_PRODUCT.test(file));
  for (const file of withProgress(looking, 'Reading code', files.sort())) texts.set(file, textAt(root, file));
  const factsOf = remembered((file) =>
    hasGrammar(file) ? cachedFacts(root, file, texts.get(file) ?? '') : factsFromText(texts.get(file) ?? ''),
  );
  const mentioning = remembered((name) =>
    [...texts].flatMap(([file, text]) => (hasGrammar(file) && text.includes(name) ? [file] : [])),
  );
  const definedIn = (file: string, name: string) =>
    factsOf(file)
      .functions.filter((each) => each.name === name)
      .map((each) => ({ ...each, file }));

  function definitionOf(file: string, callee: string): Definition | undefined {
    const parts = callee.split('.');
    const [first = '', last = ''] = [parts[0], parts.at(-1)];
    const { imports } = factsOf(file);
    const imported = Object.hasOwn(imports, first) ? imports[first] : undefined;
    const isHere = !imported && (parts.length === 1 || (parts.length === 2 && /^(this|self)$/.test(first)));
    if (isHere || !hasGrammar(file)) return definedIn(file, last)[0];
    const name = parts.length === 1 ? (imported?.name ?? last) : last;
    const module = posix.basename(imported?.module ?? '').replace(/\.[cm]?[jt]sx?$/, '');
    const isNamed = (other: string) =>
      other
        .replace(/(\/(index|__init__))?\.\w+$/, '')
        .split('/')
        .some((part, index, all) => index === all.length - 1 && (part === module || part === imported?.name));
    // A method of some object is a guess by name, which a short or common one cannot support.
    if (
      !(imported && /^[./@~]/.test(imported.module)) &&
      !/[a-z][A-Z_]/.test(name) &&
      !(imported && mentioning(name).some(isNamed))
    )
      return undefined;
    const found = mentioning(name)
      .filter((other) => other.endsWith('.py') === file.endsWith('.py'))
      .flatMap((other) => definedIn(other, name));
    const beside = posix.join(posix.dirname(file), imported?.module ?? '').replace(/\.[cm]?[jt]sx?$/, '');
    return (
      found.find((each) => imported && each.file.startsWith(`${beside}.`)) ??
      found.find((each) => isNamed(each.file)) ??
      (found.length === 1 ? found[0] : undefined)
    );
  }

  function callersOf(file: string, scope: number): ReturnType<Sources['callersOf']> {
    const name = factsOf(file).functions.find((each) => each.scope === scope)?.name;
    return (name ? mentioning(name) : []).flatMap((caller) => {
      const { calls, imports } = factsOf(caller);
      return calls.flatMap(({ callee }, call) => {
        const definition =
          callee.endsWith(name ?? '') || imports[callee]?.name === name ? definitionOf(caller, callee) : undefined;
        return definition?.file === file && definition.scope === scope ? [{ file: caller, call, definition }] : [];
      });
    });
  }

  return { texts, factsOf, definitionOf, callersOf };
}
