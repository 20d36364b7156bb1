// How far the scripts of one command line are followed, and which of their effects are sure enough to judge.
import { type Analysis, type Effect, type Origin, Unreadable } from '../effects.ts';
import { isWithin } from '../paths.ts';
import { hasUnknown } from '../unknown.ts';
import { isLimit, startTimer, TOO_SLOW, whyUnreadable } from '../unreadable.ts';

const MAX_DEPTH = 8;
/** For each script that the line itself runs, with all that it runs in turn. */
const MAX_STEPS = 20_000;
const MAX_EFFECTS = 5000;
/** For all the scripts of a line. Both leave room for the line's own commands. */
const MAX_LINE_EFFECTS = 15_000;
const TIME_LIMIT_MS = 1000;
const LOOK_AHEAD = 8;
const INSTALLED_PROGRAM = /(\/\.local|\/usr\/local|\/go|\/\.cargo)\/bin\/[\w.-]+$/;

interface Scripts {
  follow(origin: Origin, work: () => unknown, analysis: Analysis): void;
  step(analysis: Analysis): void;
}

const isSameRun = (one: Origin, other: Origin) =>
  one.name === other.name && one.args !== undefined && one.args.join('\0') === other.args?.join('\0');

/** Whether an unknown piece hides which place a path is in. Below `~/Documents` it does not, and below `~` it does. */
function isVague(path: string, { facts }: Analysis): boolean {
  if (!hasUnknown(path)) return false;
  const folder = path.slice(0, path.indexOf('\uE000')).replace(/\/?[^/]*$/, '');
  return folder === '' || isWithin(facts.root, folder) || isWithin(folder, facts.root) || isWithin(folder, facts.home);
}

/** A saved script is given the benefit of the doubt: it is judged by what it is known to do. */
function knownPart(effect: Effect, next: readonly Effect[], analysis: Analysis): Effect[] {
  if (!('path' in effect)) return [effect];
  if (isVague(effect.path, analysis)) return [];
  // An installer removes the old copy of a file to put the new one there.
  const writesIt = (later: Effect) => later.kind === 'overwrite' && later.path === effect.path;
  const isProgram = INSTALLED_PROGRAM.test(effect.path);
  if (effect.kind === 'delete' && !effect.recursive && (isProgram || next.some(writesIt))) return [];
  if (effect.kind !== 'overwrite' && effect.kind !== 'empty') return [effect];
  return analysis.tested.has(effect.path) ? [] : [{ ...effect, onlyIfExists: true }];
}

/** Marks the effects from `start` on as the script's, and takes out those that are in doubt. */
function keepSureEffects(start: number, origin: Origin, analysis: Analysis): void {
  const { effects } = analysis;
  const found = effects.splice(start).slice(0, MAX_EFFECTS);
  for (const [index, effect] of found.entries()) {
    const isOwn = effect.origin === undefined;
    effect.origin ??= origin;
    effects.push(
      ...(isOwn && origin.saved ? knownPart(effect, found.slice(index, index + LOOK_AHEAD), analysis) : [effect]),
    );
  }
}

/** The steps of scripts are counted apart from the line's own, so that a long script cannot make the line unreadable. */
export function startScripts(): Scripts {
  let steps = 0;
  let maxEffects = 0;
  const isLate = startTimer(TIME_LIMIT_MS);
  return {
    step({ effects }) {
      if (++steps > MAX_STEPS || effects.length > maxEffects) throw new Unreadable('it runs too many commands');
      if (isLate()) throw new Unreadable(TOO_SLOW);
    },
    follow(origin, work, analysis) {
      const { effects, origins, gaps } = analysis;
      const start = effects.length;
      if (origins.length === 0) [steps, maxEffects] = [0, Math.min(start + MAX_EFFECTS, MAX_LINE_EFFECTS)];
      if (steps > MAX_STEPS || origins.length >= MAX_DEPTH || origins.some((outer) => isSameRun(outer, origin))) return;
      origins.push(origin);
      try {
        work();
      } catch (error) {
        const why = whyUnreadable(error);
        if (gaps.length === 0 && (why === TOO_SLOW || !isLimit(error))) gaps.push({ why, script: origin });
      }
      origins.pop();
      keepSureEffects(start, origin, analysis);
    },
  };
}
