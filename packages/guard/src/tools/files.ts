// What a filesystem server's tool does to the files of this machine.
import { placeOf, type Step, standIn } from './steps.ts';
import { type Fields, fieldsOf, hasAny, isAmong, type ToolUse, textsAt } from './use.ts';

const FILE_WORDS = 'file files directory directories dir folder path filesystem fs block';
const PATH_KEYS = 'path paths filepath filepaths file files filename relativepath pathinproject targetfile directory';
const STORAGE_SERVICES = 'github gitlab bitbucket s3 r2 gcs storage drive gdrive onedrive dropbox box sharepoint';
const STORAGE_KEYS = 'owner repo repository bucket projectid driveid fileid';

function writesOf(path: string, fields: Fields, keepsRest: boolean): Step[] {
  const edits = fields.get('edits');
  return (Array.isArray(edits) ? edits.map(fieldsOf) : [fields]).map((edit) => {
    const [text = ''] = textsAt(edit, 'content contents text newtext newstring newstr replacement');
    const [replaces = keepsRest ? '' : undefined] = textsAt(edit, 'oldtext oldstring oldstr');
    return { kind: 'file', action: { kind: 'write', path, text, replaces } };
  });
}

function transferOf(program: string, fields: Fields): Step[] {
  const sources = textsAt(fields, `source sourcepath src from oldpath ${PATH_KEYS}`);
  const [target] = textsAt(fields, 'destination destinationpath dest dst target to newpath');
  return target === undefined ? [] : [standIn(program, '--', ...sources, target)];
}

/** A search of what files hold. One by name, which is what a plain `search_files` does, shows nothing of them. */
function searchOf({ words, fields }: ToolUse): Step[] | undefined {
  const isSearch = hasAny(words, 'search find');
  const looksInside = hasAny([...words, ...textsAt(fields, 'searchtype')], 'content contents text code pattern in');
  const [path] = textsAt(fields, PATH_KEYS);
  const [pattern] = textsAt(fields, 'pattern regex substringpattern');
  if (!(hasAny(words, 'grep ripgrep') || (isSearch && looksInside)) || path === undefined || !pattern) return undefined;
  const [glob] = textsAt(fields, 'glob filepattern include');
  return [{ kind: 'file', action: { kind: 'search', path, pattern, glob } }];
}

/** Undefined for a tool that does not work on this machine's files. */
export function fileStepsOf(use: ToolUse): Step[] | undefined {
  const { words, allWords, fields } = use;
  const isElsewhere = hasAny(allWords, STORAGE_SERVICES) || hasAny([...fields.keys()], STORAGE_KEYS) || placeOf(use);
  if (isElsewhere) return undefined;
  const search = searchOf(use);
  if (search || !hasAny(allWords, FILE_WORDS)) return search;
  const asked = [...words, ...textsAt(fields, 'action operation').map((action) => action.toLowerCase())];
  if (hasAny(asked, 'move rename')) return transferOf('mv', fields);
  if (hasAny(asked, 'copy')) return transferOf('cp', fields);

  const paths = textsAt(fields, PATH_KEYS);
  if (paths.length === 0) return undefined;
  const isAboutPart = hasAny(words, 'line lines block symbol section');
  if (hasAny(asked, 'delete remove rm rmdir unlink wipe purge erase destroy empty clear') && !isAboutPart)
    return paths.map((path) => ({ kind: 'file', action: { kind: 'delete', path } }));
  if (hasAny(asked, 'edit replace append insert patch') || (isAboutPart && hasAny(asked, 'delete remove')))
    return paths.flatMap((path) => writesOf(path, fields, true));
  if (hasAny(asked, 'write create save') && !isAmong('directory dir folder', words.at(-1)))
    return paths.flatMap((path) => writesOf(path, fields, fields.get('mode') === 'append'));
  const showsContent = hasAny(asked, 'read view cat head tail content contents text');
  return showsContent ? paths.map((path) => ({ kind: 'file', action: { kind: 'read', path } })) : [];
}
