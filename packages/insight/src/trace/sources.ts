// The project's code, parsed only where a trail leads, and the links between its calls and functions.
import { join, posix } from 'node:path';
import { fingerprint, layout, listFiles, localFile, parseJson, readText, statOf, writeAtomically } from '@keelson/core';
import { remembered } from '../remembered.ts';
import { FOREIGN, type Looking, languageOf, textAt, withProgress } from '../tree.ts';
import type { Facts } from './facts.ts';
import { factsFromText } from './lines.ts';
import { hasGrammar } from './nodes.ts';
import { factsFromSyntax } from './syntax.ts';

type Import = Facts['imports'][string];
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
/** `f`, `this.f` or `self.f`. */
const LOCAL_CALL = /^((this|self)\.)?[^.]*$/;

function cachedFacts(root: string, file: string, text: string): Facts {
  // Reading never starts Keelson's folder.
  if (!statOf(join(root, layout.state))) return factsFromSyntax(file, text);
  const path = localFile(root, `trace/${fingerprint(file, 24)}.json`);
  const hash = fingerprint(`${FACTS_VERSION} ${text}`, 32);
  const cached = readText(path, path, Number.POSITIVE_INFINITY);
  const facts = cached?.startsWith(hash) ? parseJson(cached.slice(hash.length), path) : undefined;
  if (facts && !facts.syntaxError) return facts.value as Facts;
  const fresh = factsFromSyntax(file, text);
  writeAtomically(path, hash + JSON.stringify(fresh));
  return fresh;
}

const withoutEnding = (module: string) => module.replace(/\.[cm]?[jt]sx?$/, '');

/** Whether a file has the name of an import's module, or of what is taken from it. */
function isModuleOf(imported: Import | undefined, file: string): boolean {
  const name = posix.basename(file.replace(/(\/(index|__init__))?\.\w+$/, ''));
  return name === withoutEnding(posix.basename(imported?.module ?? '')) || name === imported?.name;
}

/** Of the functions with the right name, the one that `file` most likely means. */
function likeliest(found: Definition[], file: string, imported: Import | undefined): Definition | undefined {
  const beside = imported && withoutEnding(posix.join(posix.dirname(file), imported.module));
  return (
    found.find((each) => imported && each.file.startsWith(`${beside}.`)) ??
    found.find((each) => isModuleOf(imported, each.file)) ??
    (found.length === 1 ? found[0] : undefined)
  );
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

  /** Without types, a call is matched by name alone, which a short or common one cannot support. */
  function isWorthSeeking(name: string, imported: Import | undefined): boolean {
    const hasSeveralWords = /[a-z][A-Z_]/.test(name);
    if (hasSeveralWords) return true;
    if (!imported) return false;
    return /^[./@~]/.test(imported.module) || mentioning(name).some((other) => isModuleOf(imported, other));
  }

  function definitionOf(file: string, callee: string): Definition | undefined {
    const parts = callee.split('.');
    const first = parts[0] ?? '';
    const last = parts.at(-1) ?? '';
    const { imports } = factsOf(file);
    const imported = Object.hasOwn(imports, first) ? imports[first] : undefined;
    const isLocal = !imported && LOCAL_CALL.test(callee);
    if (isLocal || !hasGrammar(file)) return definedIn(file, last)[0];
    const name = parts.length === 1 ? (imported?.name ?? last) : last;
    if (!isWorthSeeking(name, imported)) return undefined;
    const found = mentioning(name)
      .filter((other) => other.endsWith('.py') === file.endsWith('.py'))
      .flatMap((other) => definedIn(other, name));
    return likeliest(found, file, imported);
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
