/**
 * The module and all it imports, as the text of one CommonJS script with no dependencies. The guard's rules have no
 * examples in it.
 */
declare module '*?standalone' {
  const script: string;
  export default script;
}

/** As `?standalone`, but split into chunks: their texts by name, as JSON, gzipped and in base64. */
declare module '*?packed' {
  const packed: string;
  export default packed;
}

/** A precompiled Ajv validator for each entry of the module's `schemas` export. */
declare module '*?validators' {
  const validators: Record<string, (data: unknown) => boolean>;
  export default validators;
}

/** As `?validators`, for a large table: each is compiled when it is first asked for. */
declare module '*?validator-for' {
  export default function validatorFor(name: string): ((data: unknown) => boolean) | undefined;
}

/** Every adapter's `keelson` field in package.json, with its `instructions`, so one adapter can spare the others' files. */
declare module 'keelson:hosts' {
  const hosts: { id: string; name: string; markers: string[]; hookFiles: string[] }[];
  export default hosts;
}

/** The file's text, as it is. */
declare module '*?text' {
  const text: string;
  export default text;
}

/** The text of each file under the folder, by its relative path. */
declare module '*?folder' {
  const files: Record<string, string>;
  export default files;
}
