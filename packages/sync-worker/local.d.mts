export function startWorker(options: {
  folder: string;
  adminToken: string;
  port?: number;
}): Promise<{ url: string; stop(): Promise<void> }>;
