// The optional embedding model.
import { count, errorMessage, KeelsonError, loadConfig, type OperationContext, schema } from '@keelson/core';
import { embedMemory, type RecallOptions } from '@keelson/memory';
import { define, nothing } from '../define.ts';
import { memoryOf } from './shared.ts';

const { text, integer, object } = schema;
type Mode = 'text' | 'semantic' | 'hybrid';
type Embedder = NonNullable<RecallOptions['embedder']>;

/** An MCP client gives up on a call that takes long, so the server embeds a backlog a little at a time. */
const SERVER_PATIENCE_MS = 5000;

const modelOf = ({ root, env }: OperationContext) => ({
  root,
  env,
  model: loadConfig(root, env).config.embeddings.model,
});

async function embedderOf(context: OperationContext): Promise<Embedder | undefined> {
  const options = modelOf(context);
  const held = context.shared(`embedder ${options.model}`, (): { embedder?: Embedder } => ({}));
  held.embedder ??= await (await import('@keelson/embeddings')).loadEmbedder(options);
  return held.embedder;
}

/** The mode that can be served, and why if it is not the best or the one that was asked for. */
export async function meaningFor(
  context: OperationContext,
  wanted?: Mode,
): Promise<{ mode: Mode; embedder?: Embedder; warning?: string }> {
  if (wanted === 'text') return { mode: 'text' };
  let embedder: Embedder | undefined;
  try {
    embedder = await embedderOf(context);
  } catch (error) {
    if (!(error instanceof KeelsonError)) throw error;
    return { mode: 'text', warning: `This search used text alone. ${errorMessage(error)}` };
  }
  if (!embedder)
    return {
      mode: 'text',
      warning: 'This search used text alone. `keelson embeddings install` adds search by meaning.',
    };
  const left = await embedMemory(
    memoryOf(context),
    embedder,
    context.caller === 'mcp' ? SERVER_PATIENCE_MS : undefined,
  );
  const warning =
    left > 0
      ? `${count(left, 'record')} can be found by text only so far. \`keelson embeddings install\` does the rest.`
      : undefined;
  return { mode: wanted ?? 'hybrid', embedder, warning };
}

export const embeddingsInstall = define({
  name: 'embeddings install',
  description: "Download the model that lets recall search by meaning, and embed this project's records.",
  examples: ['embeddings install'],
  input: nothing,
  output: object({ model: text(), folder: text(), dimensions: integer() }),
  async run(_, context) {
    const installed = await (await import('@keelson/embeddings')).installEmbeddings({
      ...modelOf(context),
      progress: context.progress,
    });
    const embedder = (await embedderOf(context)) as Embedder;
    await embedMemory(memoryOf(context), embedder);
    return { ...installed, dimensions: embedder.dimensions };
  },
  render: ({ model, folder }) => `${model} is ready in ${folder}. Recall now searches by text and meaning.`,
});
