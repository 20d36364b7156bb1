// Moves hand edits of generated text back into the rules that it came from.
import { type Activation, layout, type Problem, plainText, presetOf, type Rule } from '@keelson/core';
import picomatch from 'picomatch/posix.js';
import { type FoundSection, findBlock, type Section, sectionHash } from './block.ts';
import type { Outputs } from './compile/outputs.ts';
import { readCopy, scopeHash } from './copy.ts';
import { type Draft, inStyleOf } from './draft.ts';
import { splitRule } from './frontmatter.ts';
import { sameMarkdown } from './gist.ts';
import { contentHash } from './manifest.ts';
import { withLinksFrom } from './model/links.ts';
import { unlessFaulty } from './model/view.ts';
import { formatRule } from './source.ts';
import type { Survey } from './survey.ts';
import { editedSections, isCurrent, isEditedFile, onceCameFrom } from './write/edits.ts';
import type { WriteJob } from './write/job.ts';

const PROJECT_RULE = `${layout.rules}/project.md`;

interface Edit {
  from: string;
  rule: Rule | undefined;
  /** Absent where only the scope was edited. */
  body?: string;
  activation?: Activation;
  /** Whether the rule has changed too since this copy was generated. */
  diverged: boolean;
}

export interface Compiled {
  rules: Rule[];
  survey: Survey;
  outputs: Outputs;
}

/** Updates the sources in the draft. Returns the generated files whose edits are now safe to replace. */
export function pullEdits(job: WriteJob, compiled: Compiled): Set<string> {
  const { draft, conflicts } = job;
  const loose = new Set<string>();
  const pulled = new Set<string>();
  const edits = [...blockEdits(job, compiled, loose, pulled), ...fileEdits(job, compiled)].map((edit) => ({
    ...edit,
    body: edit.rule && edit.body && withLinksFrom(draft.root, edit.body, edit.from, edit.rule.file),
  }));
  const outcome = ({ body, activation }: Edit) => JSON.stringify([body, activation]);

  for (const edit of edits) {
    const { from, rule, diverged } = edit;
    const rival = edits.find((other) => other.rule === rule && outcome(other) !== outcome(edit));
    if (rule && presetOf(rule.file)) {
      conflicts.push(refusalToPull(from, rule));
      continue;
    }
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

function refusalToPull(file: string, { name }: Rule): Problem {
  return {
    file,
    message: "This edit cannot be pulled in, because the rule is a preset's.",
    remedy: `Override it in ${layout.rules}/${name}.md, then run \`keelson sync --force\`.`,
  };
}

const wordsOf = (text: string) => new Set(text.match(/\S+/g));

function distance(one: Set<string>, other: Set<string>): number {
  return [...one].filter((word) => !other.has(word)).length + [...other].filter((word) => !one.has(word)).length;
}

/**
 * Whether an edit may have been made to an older text than the rule has now, so that pulling it would undo the rule's
 * change. It may if the rule was never generated as it is, or if the edit is as near to an older text as to this one.
 */
function hasMovedOn({ past }: WriteJob, rule: Rule, generated: string, edited: string): boolean {
  const versions = [...past.versionsOf(rule.file)].map((text) =>
    unlessFaulty(() => splitRule(text, rule.file).body, ''),
  );
  const wasGeneratedHere = past.written.texts[rule.file]?.[0] === sectionHash(generated);
  if (wasGeneratedHere) return false;
  const words = wordsOf(edited);
  const nearest = distance(words, wordsOf(generated));
  const older = versions.filter((body) => !sameMarkdown(body, rule.body));
  return older.length === versions.length || older.some((body) => distance(words, wordsOf(body)) <= nearest);
}

/** The edit of a section that holds a rule. An empty hash marks a section that was deleted. */
function ruleEdit(job: WriteJob, rules: Rule[], from: string, edited: FoundSection, wanted: Section[]): Edit {
  const { id, text, hash } = edited;
  const rule = rules.find(({ name }) => id === `rule ${name}`);
  if (!rule || hash === '') return { from, rule, body: text, diverged: false };
  const generated = wanted.find((section) => section.id === id)?.text ?? rule.body;
  const diverged = hash ? hash !== contentHash(rule.body) : hasMovedOn(job, rule, generated, text);
  return { from, rule, body: text, diverged };
}

function blockEdits(job: WriteJob, { rules, outputs }: Compiled, loose: Set<string>, pulled: Set<string>): Edit[] {
  const files = new Set([...outputs.blocks.map(({ file }) => file), ...Object.keys(job.manifest.blocks)]);
  return [...files].flatMap((file) => {
    const found = findBlock(job.draft.read(file) ?? '', file);
    // A block that is about to go can hold edits too.
    const { sections = [] } = outputs.blocks.find((block) => block.file === file) ?? outputs.blocks[0] ?? {};
    const generated = new Set(sections.flatMap(({ text }) => text.split('\n')));
    return (found ? editedSections(job, file, found, sections) : []).flatMap((edited): Edit[] => {
      if (edited.id.startsWith('rule ')) return [ruleEdit(job, rules, file, edited, sections)];
      // The contract and the index have no source, so lines added to them become part of the project's rule.
      for (const line of edited.text.split('\n'))
        if (line.trim() && !generated.has(line) && !isOwnLine(line)) loose.add(line);
      pulled.add(file);
      return [];
    });
  });
}

/** Keelson's own wording changes between releases. */
const isOwnLine = (line: string) =>
  /^(`keelson` means|- .*`(keelson sync|\.keelson\/(presets|rules)\/[^`]+\.md)`[.:])/.test(line);

function fileEdits(job: WriteJob, { rules, survey, outputs }: Compiled): Edit[] {
  const forms = survey.hosts.flatMap((host) => host.instructions.adopts).filter((form) => form.activation);
  return outputs.files.flatMap((output): Edit[] => {
    const { file, text, source } = output;
    const current = job.draft.read(file);
    const rule = rules.find((candidate) => candidate.file === source);
    if (!rule || current === undefined || isCurrent(current, output) || !isEditedFile(job, file, current, output))
      return [];
    const [edited, generated] = [readCopy(current, file), readCopy(text, file)];
    const form = forms.find(({ glob }) => picomatch.isMatch(file, glob, { dot: true }));
    const isScopeEdited = ![edited.scope, generated.scope].includes(scopeHash(edited.headerText));
    const isBodyEdited = !onceCameFrom(job, rule.file, file, edited.body);
    return [
      {
        from: file,
        rule,
        body: isBodyEdited ? edited.body : undefined,
        activation: isScopeEdited ? form?.activation?.(edited.header) : undefined,
        diverged:
          (isScopeEdited && (edited.scope ?? generated.scope) !== generated.scope) ||
          (isBodyEdited && hasMovedOn(job, rule, generated.body, edited.body)),
      },
    ];
  });
}

function updateSource(draft: Draft, rule: Rule, { body = rule.body, activation }: Edit): void {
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
