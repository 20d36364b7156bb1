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

function placeOf(step: Effect | Call, { effects }: Scene): number {
  const places = placesByLine.get(effects) ?? placesIn(effects);
  placesByLine.set(effects, places);
  return places.get(step) ?? 0;
}

/** What the line does before an effect, or before the first effect of a call. */
export function effectsBefore(step: Effect | Call, scene: Scene): readonly Effect[] {
  const place = placeOf(step, scene);
  return scene.effects.slice(Math.max(place - MAX_LOOK_BACK, 0), place);
}

/** What the same command goes on to do, such as deleting its next operand. */
export function laterEffectsOfCall(effect: Effect, scene: Scene): Effect[] {
  const next = placeOf(effect, scene) + 1;
  return scene.effects.slice(next, next + MAX_LOOK_BACK).filter(({ call }) => call === effect.call);
}

export const callsBefore = (call: Call, scene: Scene): Call[] =>
  effectsBefore(call, scene).flatMap((effect) => (effect.kind === 'run' ? [effect.call] : []));
