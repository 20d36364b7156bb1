// What ties a file to its place, apart from the hosts that load it.
import { lstatSync } from 'node:fs';
import { join, posix } from 'node:path';
import { gitList, layout } from '@keelson/core';
import { hasOpenFence } from '../frontmatter.ts';
import { importNames, pathBeside } from '../model/imports.ts';
import type { Source } from '../sources/discover.ts';
import type { Survey } from '../survey.ts';

const nameOf = ({ file }: Source) => posix.basename(file);

function hasImports({ view }: Survey, { file, body }: Source): boolean {
  // From the root too, because a mention would come alive as an import in a root file.
  const leadsToFile = (name: string) =>
    [file, layout.state].some((from) => view.read(pathBeside(from, name) ?? '.') !== undefined);
  return importNames(body).some((name) => /^(~|\.\.?)?\/\S*\.\w+$/.test(name) || leadsToFile(name));
}

const neighboursOf = ({ sources }: Survey, source: Source) =>
  sources.filter((other) => other.folder === source.folder && other !== source);

/** Why a file cannot become a rule, whatever else is moved. */
export function reasonToStay(survey: Survey, source: Source): string | undefined {
  return tieToPlace(survey, source) ?? tieInText(survey, source);
}

/** What depends on where the file is. */
function tieToPlace(survey: Survey, source: Source): string | undefined {
  const { file, forms } = source;
  const overrides = (other: Source) => other.forms.some((form) => form.overrides);
  if (source.generator) return 'another tool generates it';
  if (source.foreignBlock) return 'another tool keeps a block in it';
  if (forms.some(({ stays }) => stays)) return "a host's settings name it";
  if (overrides(source) || (source.isGeneral && neighboursOf(survey, source).some(overrides)))
    return 'one file overrides another in its folder';
  return forms[0].activation && survey.view.real(file) !== file ? 'it is reached through a link' : undefined;
}

/** What the file or its neighbours say that would mean something else after a move. */
function tieInText(survey: Survey, source: Source): string | undefined {
  const { hosts, sources } = survey;
  const { forms, owners, body } = source;
  if (hasImports(survey, source)) return 'it imports other files';
  const imports = (other: Source) => importNames(other.body).some((name) => name.endsWith(nameOf(source)));
  const importer = forms[0].activation && sources.find(imports);
  if (importer) return `${importer.file} imports it`;
  if (hasOpenFence(body)) return 'a code fence in it is never closed';

  const beside = neighboursOf(survey, source);
  const plainBeside = forms[0].activation ? [] : beside.filter((other) => !other.forms[0].activation);
  const pointsTo = (from: Source, to: Source) => from.body.replace(`@${nameOf(to)}`, '').includes(nameOf(to));
  const partner = plainBeside.find((other) => pointsTo(source, other) || pointsTo(other, source));
  if (partner) return `it and ${partner.file} refer to one another by name`;
  const isAddendum = !source.isGeneral && beside.some(({ isGeneral }) => isGeneral) && source.when === 'always';
  const named = hosts.find(
    ({ id }) => owners.includes(id) && new RegExp(`\\b${id.replace(/\W/g, '.')}\\b`, 'i').test(body),
  );
  return isAddendum && named ? `it speaks to ${named.name} alone` : undefined;
}

/** For each of `gone`, a file that names it or is a link to it, and so would lead nowhere. */
export function danglingTo({ draft, checkout, sources }: Survey, gone: readonly Source[]): Map<Source, string> {
  const isLink = (file: string) => lstatSync(join(draft.root, file), { throwIfNoEntry: false })?.isSymbolicLink();
  const links = gone.length > 0 ? checkout.files.filter((file) => /(\.mdc?|rules)$/i.test(file) && isLink(file)) : [];
  const search = ['grep', '-z', '-I', '-o', '-F', '--untracked', '-f', '-', '--', '.', `:!${layout.state}`];
  const input = [...new Set(gone.map(nameOf))].join('\n');
  const found = (gone.length > 0 ? gitList(draft.root, search, { input }) : [])?.join('\0').split('\n') ?? [];
  const mentions = [
    ...found.map((line) => line.split('\0')),
    ...sources.flatMap(({ file, body }) =>
      gone.map(nameOf).flatMap((name) => (body.includes(name) ? [[file, name]] : [])),
    ),
  ];
  const dangling = new Map<Source, string>();
  for (const source of gone) {
    const real = draft.real(source.file);
    const holder =
      links.find((link) => draft.real(link) === real) ??
      mentions.find(([file = '', name]) => name === nameOf(source) && draft.real(file) !== real)?.[0];
    if (holder) dangling.set(source, holder);
  }
  return dangling;
}
