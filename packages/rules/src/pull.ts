// Moves hand edits of generated text back into the rules that it came from.
import { type Activation, layout, type Problem, plainText, type Rule } from '@keelson/core';
import picomatch from 'picomatch/posix.js';
import { findBlock } from './block.ts';
import { NOTICE, type Outputs } from './compile.ts';
import { type Draft, inStyleOf } from './draft.ts';
import { splitRule, trimBody } from './frontmatter.ts';
import type { Host } from './hosts.ts';
import { contentHash } from './manifest.ts';
import type { Manifest } from './schemas.ts';
import { formatRule } from './source.ts';
import { editedSections } from './write/blocks.ts';

const PROJECT_RULE = `${layout.rules}/project.md`;

interface Edit {
  from: string;
  rule: Rule | undefined;
  body: string;
  activation?: Activation;
  /** Whether the rule has changed too since this copy was generated. */
  diverged: boolean;
}

export interface Compiled {
  rules: Rule[];
  hosts: Host[];
  outputs: Outputs;
}

/** Updates the sources in `draft`. Returns the generated files whose edits are now safe to replace. */
export function pullEdits(draft: Draft, manifest: Manifest, compiled: Compiled, conflicts: Problem[]): Set<string> {
  const loose = new Set<string>();
  const pulled = new Set<string>();
  const edits = [...blockEdits(draft, manifest, compiled, loose, pulled), ...fileEdits(draft, manifest, compiled)];
  const outcome = ({ body, activation }: Edit) => JSON.stringify([body, activation]);

  for (const edit of edits) {
    const { from, rule, diverged } = edit;
    const rival = edits.find((other) => other.rule === rule && outcome(other) !== outcome(edit));
    if (rule && !diverged && !rival) {
      updateSource(draft, rule, edit);
      pulled.add(draft.real(from));
      continue;
    }
    const cause = !rule ? 'its rule is gone' : `${rival?.from ?? rule.file} was changed too`;
    const remedy = 'Put what you want into the rule yourself, then run `keelson sync --force`.';
    conflicts.push({ file: from, message: `This edit cannot be pulled in, because ${cause}.`, remedy });
  }
  if (loose.size > 0) {
    const project = draft.read(PROJECT_RULE);
    const text = [plainText(project ?? '').trimEnd(), [...loose].join('\n')].filter(Boolean).join('\n\n');
    draft.write(PROJECT_RULE, inStyleOf(project, `${text}\n`));
  }
  return pulled;
}

function blockEdits(
  draft: Draft,
  manifest: Manifest,
  { rules, outputs }: Compiled,
  loose: Set<string>,
  pulled: Set<string>,
): Edit[] {
  return outputs.blocks.flatMap(({ file, sections }) => {
    const found = findBlock(draft.read(file) ?? '', file);
    const generated = new Set(sections.flatMap(({ text }) => text.split('\n')));
    return (found ? editedSections(found, manifest.blocks[file], sections) : []).flatMap(
      ({ id, text, hash }): Edit[] => {
        if (id.startsWith('rule ')) {
          const rule = rules.find(({ name }) => id === `rule ${name}`);
          return [{ from: file, rule, body: text, diverged: hash !== '' && hash !== contentHash(rule?.body ?? '') }];
        }
        // The contract and the index have no source, so lines added to them become part of the project's rule.
        for (const line of text.split('\n')) if (line.trim() && !generated.has(line)) loose.add(line);
        pulled.add(file);
        return [];
      },
    );
  });
}

function fileEdits(draft: Draft, manifest: Manifest, { rules, hosts, outputs }: Compiled): Edit[] {
  const forms = hosts.flatMap((host) => host.instructions.adopts).filter((form) => form.activation);
  return outputs.files.flatMap(({ file, text, rule: name }): Edit[] => {
    const current = draft.read(file);
    const owned = manifest.files[draft.real(file)];
    if (!name || !owned || current === undefined || [owned.hash, contentHash(text)].includes(contentHash(current)))
      return [];
    const [edited, generated] = [splitRule(current, file), splitRule(text, file)];
    const form = forms.find(({ glob }) => picomatch.isMatch(file, glob, { dot: true }));
    const activation = edited.headerText === generated.headerText ? undefined : form?.activation?.(edited.header);
    const rule = rules.find((candidate) => candidate.name === name);
    return [
      {
        from: file,
        rule,
        body: trimBody(edited.body.replace(NOTICE, '')),
        activation,
        diverged: owned.hash !== contentHash(text),
      },
    ];
  });
}

function updateSource(draft: Draft, rule: Rule, { body, activation }: Edit): void {
  if (body === '') {
    draft.write(rule.file, undefined);
    return;
  }
  const source = draft.onDisk(rule.file) ?? '';
  const previous = splitRule(source, rule.file);
  const changed = activation && {
    ...rule,
    when: activation.when,
    paths: activation.paths,
    description: activation.description ?? rule.description,
    native: { ...rule.native, ...activation.native },
    body,
  };
  const text = changed
    ? formatRule(changed, previous)
    : `${previous.headerText}${previous.headerText ? '\n' : ''}${body}\n`;
  draft.write(rule.file, inStyleOf(source, text));
}
