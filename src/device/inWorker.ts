/** Puts one question to a new worker, and ends it. Rejects if the worker does not load, or throws. */
export function askWorker<Answer>(worker: Worker, question: unknown): Promise<Answer> {
  return new Promise<Answer>((resolve, reject) => {
    worker.addEventListener('message', ({ data }: MessageEvent<Answer>) => resolve(data))
    worker.addEventListener('error', reject)
    worker.postMessage(question)
  }).finally(() => worker.terminate())
}
