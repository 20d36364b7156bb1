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

/** Why a file cannot become a rule, whatever else is moved. */
export function reasonToStay(survey: Survey, source: Source): string | undefined {
  const { view, hosts, sources } = survey;
  const { file, folder, forms, owners, body } = source;
  const beside = sources.filter((other) => other.folder === folder && other !== source);
  const plainBeside = forms[0].activation ? [] : beside.filter((other) => !other.forms[0].activation);
  const overrides = (other: Source) => other.forms.some((form) => form.overrides);

  if (source.generator) return 'another tool generates it';
  if (source.foreignBlock) return 'another tool keeps a block in it';
  if (forms.some(({ stays }) => stays)) return "a host's settings name it";
  if (overrides(source) || (source.isGeneral && beside.some(overrides)))
    return 'one file overrides another in its folder';
  if (forms[0].activation && view.real(file) !== file) return 'it is reached through a link';
  if (hasImports(survey, source)) return 'it imports other files';
  const imports = (other: Source) => importNames(other.body).some((name) => name.endsWith(nameOf(source)));
  const importer = forms[0].activation && sources.find(imports);
  if (importer) return `${importer.file} imports it`;
  if (hasOpenFence(body)) return 'a code fence in it is never closed';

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
