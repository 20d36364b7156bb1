// What a JSON Schema has lost. `flow` is 'input' for what people give, and 'output' for what they get.

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];

function typeCovers(wide, narrow) {
  if (wide.type === undefined) return true;
  const types = [wide.type].flat();
  return [narrow.type].flat().every((type) => types.includes(type) || (type === 'integer' && types.includes('number')));
}

function tighterLimits(released, today) {
  const isNew = (key) => key in today && today[key] !== released[key];
  return [
    ...LOWER_BOUNDS.filter((key) => today[key] > (released[key] ?? -Infinity)),
    ...UPPER_BOUNDS.filter((key) => today[key] < (released[key] ?? Infinity)),
    ...['pattern', 'const'].filter(isNew),
    ...(today.enum && !released.enum ? ['enum'] : []),
    ...(today.additionalProperties === false && isNew('additionalProperties') ? ['additionalProperties'] : []),
  ];
}

const missing = (wanted = [], present = []) => wanted.filter((item) => !present.includes(item));

function ownBreaks(released, today, flow, path) {
  const lostChoices = today.enum ? missing(released.enum, today.enum) : [];
  const choices = lostChoices.map((choice) => `${path} lost the choice ${choice}`);
  if (flow === 'output') {
    const loosened = missing(released.required, today.required).filter((key) => today.properties?.[key]);
    return [...choices, ...loosened.map((key) => `${path} ${key} became optional`)];
  }
  // Only an object has to have them, so they take nothing from a value that could not be one.
  const required = typeCovers(released, { type: 'object' }) ? today.required : [];
  return [
    ...choices,
    ...missing(required, released.required).map((key) => `${path} ${key} became required`),
    ...tighterLimits(released, today).map((limit) => `${path} has a tighter ${limit}`),
  ];
}

const alternativesOf = (schema) => schema.anyOf ?? schema.oneOf ?? [schema];

export function schemaBreaks(released, today, flow, path) {
  if (!today) return [`${path} is gone`];
  const [before, now] = [alternativesOf(released), alternativesOf(today)];
  if (before.length > 1 || now.length > 1) {
    // Every released input needs a form that takes it. Every output of today has to have a released form.
    const fits = (old, current) => schemaBreaks(old, current, flow, path).length === 0;
    const holds =
      flow === 'input'
        ? before.every((old) => now.some((current) => fits(old, current)))
        : now.every((current) => before.some((old) => fits(old, current)));
    return holds ? [] : [`${path} changed type`];
  }
  if (!(flow === 'input' ? typeCovers(today, released) : typeCovers(released, today))) return [`${path} changed type`];

  // A schema that says nothing of its items or further properties allows any.
  const inside = (key, label) =>
    released[key] === false || today[key] === false || !(released[key] || today[key])
      ? []
      : schemaBreaks(released[key] ?? {}, today[key] ?? {}, flow, `${path}${label}`);
  return [
    ...ownBreaks(released, today, flow, path),
    ...Object.entries(released.properties ?? {}).flatMap(([key, schema]) =>
      schemaBreaks(schema, today.properties?.[key], flow, `${path} ${key}`),
    ),
    ...inside('items', '[]'),
    ...inside('additionalProperties', ' *'),
  ];
}
