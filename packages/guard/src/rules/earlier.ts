// What a line has done by the time of one of its commands.
import type { Call, Effect } from '../effects.ts';
import type { Scene } from './rule.ts';

/** How far back on a line a command is looked for, so that a long script takes linear time. */
const MAX_LOOK_BACK = 200;

const placesByLine = new WeakMap<readonly Effect[], Map<Effect | Call, number>>();

function placesIn(effects: readonly Effect[]): Map<Effect | Call, number> {
  const places = new Map<Effect | Call, number>();
  for (const [place, effect] of effects.entries()) {
    places.set(effect, place);
    if (!places.has(effect.call)) places.set(effect.call, place);
  }
  return places;
}

/** What the line does before an effect, or before the first effect of a call. */
export function effectsBefore(step: Effect | Call, { effects }: Scene): readonly Effect[] {
  const places = placesByLine.get(effects) ?? placesIn(effects);
  placesByLine.set(effects, places);
  const place = places.get(step) ?? 0;
  return effects.slice(Math.max(place - MAX_LOOK_BACK, 0), place);
}

export const callsBefore = (call: Call, scene: Scene): Call[] =>
  effectsBefore(call, scene).flatMap((effect) => (effect.kind === 'run' ? [effect.call] : []));
