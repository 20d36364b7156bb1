// The thinnest way to give a host a file: an import or a setting that makes it read the file where it is.
import type { HostInstructions, HostLink } from '@keelson/core';
import type { Host } from '../model/hosts.ts';
import { type Load, loadsOf } from '../model/loads.ts';
import type { View } from '../model/view.ts';
import type { Gaps } from '../sources/gaps.ts';
import type { Survey } from '../survey.ts';

export interface Link extends HostLink {
  files: string[];
}

export function linkTo({ compilers }: Survey, host: Host, files: string[]): Link | undefined {
  const link = files.length > 0 ? host.instructions.link?.(files) : undefined;
  const isInTheirFolder = link?.edits.some(({ file }) => compilers.some(({ writes }) => writes(file)));
  return link && !isInTheirFolder ? { ...link, files } : undefined;
}

export function withLink({ instructions }: Host, link: Link | undefined): HostInstructions {
  return link ? { ...instructions, loads: [...instructions.loads, ...link.loads] } : instructions;
}

const keyOf = ({ real, folder, when }: Load) => `${when} ${folder} ${real}`;

/** What a host loads under `after` and did not, or not as often, under `before`. */
export function addedLoads(view: View, before: HostInstructions, after: HostInstructions): Load[] {
  const had = loadsOf(view, before)
    .filter(({ isMerged }) => !isMerged)
    .map(keyOf);
  return loadsOf(view, after).filter((load) => {
    if (load.isMerged) return false;
    const index = had.indexOf(keyOf(load));
    if (index >= 0) had.splice(index, 1);
    return index < 0;
  });
}

/** A link to as many of the always-on sources that a host lacks as it can take, and to nothing else. */
export function linkToSources(survey: Survey, host: Host, { wanted, native }: Gaps): Link | undefined {
  const { view, sources } = survey;
  const sourceFiles = new Set(sources.map(({ file }) => view.real(file)));
  const lacking = new Set(wanted.filter((source) => !native.includes(source)).map(({ file }) => view.real(file)));
  const had = new Set(loadsOf(view, host.instructions).map(({ real }) => real));
  // A name in a setting may count in every folder, and a file may import one that the host has already.
  const isWelcome = ({ real }: Load) => lacking.has(real) || !(sourceFiles.has(real) || had.has(real));

  let link: Link | undefined;
  for (const { file, when, folder } of wanted) {
    if (when !== 'always' || folder !== '') continue;
    const wider = linkTo(survey, host, [...(link?.files ?? []), file]);
    const added = wider ? addedLoads(view, host.instructions, withLink(host, wider)) : [];
    const isOnce = new Set(added.map(keyOf)).size === added.length;
    if (isOnce && added.every(isWelcome) && added.some((load) => load.file === file)) link = wider;
  }
  return link;
}
