// What goes into the block of each root file.
import { presetOf, type Rule } from '@keelson/core';
import { type Section, sectionHash } from '../block.ts';
import type { Host } from '../model/hosts.ts';
import type { Survey } from '../survey.ts';
import { indexOf } from './contract.ts';
import { bodyIn } from './copies.ts';
import { carriersOf, isFor, type Job } from './job.ts';
import type { Layout } from './layout.ts';
import type { Item } from './outputs.ts';
import { needsShield } from './shields.ts';

/** Carriers that have to be identical, because some host reads several of them. */
export interface Group {
  files: string[];
  readers: Host[];
}

// More would not be a short block in a file that the team wrote.
const MAX_POINTERS_IN_THEIR_FILE = 12;

export function groupsOf({ carriers, readings }: Layout): Group[] {
  let groups: Group[] = carriers.map((file) => ({ files: [file], readers: [] }));
  for (const [host, reading] of readings) {
    const joined = groups.filter(({ files }) => files.some((file) => reading.carriers.includes(file)));
    // A host that was not chosen, and would load both anyway, is no reason to keep a host's rules out of its own file.
    if (joined.length === 0 || (!host.isChosen && reading.isTwice)) continue;
    const files = joined.flatMap((group) => group.files).sort();
    groups = [
      ...groups.filter((group) => !joined.includes(group)),
      { files, readers: [host, ...joined.flatMap(({ readers }) => readers)] },
    ];
  }
  return groups;
}

/** A rule for some hosts goes only into their own root files, and only where no other chosen host reads along. */
export function suits({ view }: Survey, rule: Rule, { files, readers }: Group): boolean {
  if (!rule.hosts) return true;
  const chosen = readers.filter(({ isChosen }) => isChosen);
  const roots = chosen.map(({ instructions }) => view.real(instructions.root));
  return !rule.native && chosen.every((host) => isFor(rule, host)) && files.every((file) => roots.includes(file));
}

/** The carrier that a host counts as its own. */
export function carrierOf(job: Job, host: Host): string | undefined {
  const carriers = carriersOf(job, host);
  return carriers.find((file) => file === job.survey.view.real(host.instructions.root)) ?? carriers[0];
}

/** A preset's rule has a hash, which tells it from a hand edit after the preset has changed or gone. */
function sectionOf(survey: Survey, rule: Item, file: string): Section {
  const text = bodyIn(survey, rule, file);
  return { id: `rule ${rule.name}`, text, source: rule.file, hash: presetOf(rule.file) && sectionHash(text) };
}

/** Returns the hosts whose block lists every rule that they have to ask for. */
export function addBlocks(job: Job, groups: Group[], contract: string, rules: Item[]): Set<Host> {
  const { survey, chosen, outputs } = job;
  const indexed = new Set<Host>();
  for (const group of groups) {
    const needed = [...job.pointers].filter(([, hosts]) => hosts.some((host) => group.readers.includes(host)));
    const listed = needed.map(([item]) => item);
    const isTheirs = group.files.some((file) => survey.view.read(file) !== undefined);
    const fits =
      listed.every((item) => suits(survey, item, group)) && !(isTheirs && listed.length > MAX_POINTERS_IN_THEIR_FILE);
    if (fits) for (const host of group.readers) indexed.add(host);

    for (const file of group.files) {
      const sections: Section[] = [
        { id: 'contract', text: contract },
        ...(fits && listed.length > 0 ? [{ id: 'index', text: indexOf(listed) }] : []),
        ...rules
          .filter((rule) => rule.when === 'always' && suits(survey, rule, group))
          .map((rule) => sectionOf(survey, rule, file)),
      ];
      const hosts = chosen.filter((host) => carrierOf(job, host) === file).map(({ id }) => id);
      outputs.blocks.push({
        file,
        sections,
        hosts,
        twins: group.files,
        isShielded: needsShield(survey, group.files[0] ?? file),
      });
    }
  }
  return indexed;
}
