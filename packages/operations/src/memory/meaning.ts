// The optional embedding model.
import { schema } from '@keelson/core';
import { define, nothing } from '../define.ts';
import { opened } from './open.ts';

const { text, integer, object } = schema;

export const embeddingsInstall = define({
  name: 'embeddings install',
  description: "Download the model that lets recall search by meaning, and embed this project's records.",
  examples: ['embeddings install'],
  input: nothing,
  output: object({ model: text(), folder: text(), dimensions: integer() }),
  async run(_, context) {
    const { setUpEmbeddings, memory } = await opened(context);
    return setUpEmbeddings(memory);
  },
  render: ({ model, folder }) => `${model} is ready in ${folder}. Recall now searches by text and meaning.`,
});
