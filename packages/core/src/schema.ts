// Plain JSON Schema that also carries its TypeScript type. Every command builds its schemas at start-up, and
// loading a schema library would take longer than most commands do.

export interface Schema<Value = unknown> {
  type?: 'string' | 'boolean' | 'number' | 'integer' | 'array' | 'object';
  description?: string;
  enum?: readonly string[];
  minimum?: number;
  maximum?: number;
  minLength?: number;
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | false;
  /** Never set: it exists for the type checker. */
  readonly valueType?: Value;
}

export type Infer<Of extends Schema> = Of extends Schema<infer Value> ? Value : never;

type Properties = Record<string, Schema>;
type Flat<Shape> = { [Key in keyof Shape]: Shape[Key] } & {};
type ObjectOf<Needed extends Properties, Optional extends Properties> = Flat<
  { [Key in keyof Needed]: Infer<Needed[Key]> } & { [Key in keyof Optional]?: Infer<Optional[Key]> }
>;

export const schema = {
  text: (description?: string): Schema<string> => ({ type: 'string', description }),
  filled: (description?: string): Schema<string> => ({ type: 'string', description, minLength: 1 }),
  flag: (description?: string): Schema<boolean> => ({ type: 'boolean', description }),
  number: (description?: string): Schema<number> => ({ type: 'number', description }),
  integer: (description?: string, minimum?: number, maximum?: number): Schema<number> => ({
    type: 'integer',
    description,
    minimum,
    maximum,
  }),
  anything: (description?: string): Schema => ({ description }),
  choice: <const Value extends string>(values: readonly Value[], description?: string): Schema<Value> => ({
    type: 'string',
    enum: values,
    description,
  }),
  list: <Item>(items: Schema<Item>, description?: string): Schema<Item[]> => ({ type: 'array', items, description }),
  table: <Value>(values: Schema<Value>, description?: string): Schema<Record<string, Value>> => ({
    type: 'object',
    additionalProperties: values,
    description,
  }),
  /** An object's required properties, then its optional ones. */
  object<Needed extends Properties, Optional extends Properties = Record<never, never>>(
    needed: Needed,
    optional?: Optional,
  ): Schema<ObjectOf<Needed, Optional>> {
    const required = Object.keys(needed);
    return { type: 'object', properties: { ...needed, ...optional }, required: required.length ? required : undefined };
  },
};
