// AI-Continuum's vault, and any Obsidian vault or folder of Markdown. Only its two inbox paths are confirmed.
import { posix } from 'node:path';
import { slug } from '@keelson/core';
import { frontmatterOf, headingOf, type Importer, type Item, listOf, type SourceFile, textOf } from './source.ts';

function note(file: SourceFile, path: string): Item[] {
  const {
    fields: { title, tags, type, author, confidence, created, modified, updated, ...extra },
    body,
  } = frontmatterOf(file);
  const name = posix.basename(path);
  const isUnreviewed = /(^|\/)(memory\/inbox|captures\/mobile-inbox)\//i.test(path);
  const fields = {
    // Obsidian's links name a note by its file, so that is the title which lets them resolve.
    title: textOf(title) ?? (/^[a-z\d-]+$/.test(name) ? headingOf(body) : undefined) ?? name,
    tags: listOf(tags).map((tag) => tag.replace(/^#/, '')),
    type: type ?? (/(^|\/)preferences?(\/|$)/i.test(path) ? 'preference' : undefined),
    author,
    confidence,
    created: created ?? extra.date ?? /^\d{4}-\d\d-\d\d/.exec(name)?.[0],
    updated: updated ?? modified,
  };
  return [
    {
      entry: {
        id: slug(path, 80) || 'note',
        body,
        place: isUnreviewed ? 'inbox' : 'records',
        fields,
        extra: { source_file: file.path, ...extra },
      },
    },
  ];
}

export const continuum: Importer = {
  home: 'vault',
  skipsIgnored: true,
  readers: () => [
    [/(^|\/)\./, "It is hidden, as an app's settings and its bin are."],
    [/^(.+)\.(?:md|markdown)$/i, (file, [path = '']) => note(file, path)],
    [/./, 'It is not Markdown.'],
  ],
};
