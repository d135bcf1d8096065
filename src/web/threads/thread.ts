import type { Reply, Services } from "./worker.js";

const SOURCE = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** When newer work arrives, a thread that has been busy for this long is restarted instead of waited for. */
export const PATIENCE_MILLISECONDS = 500;

/** Thrown when work is cancelled. It is not shown to the user. */
export class Stopped extends Error {}

/** A Web Worker, whose calls are answered in turn. It starts when it is first called, and again after `stop`. */
export class Thread<News = never> {
  private worker?: Worker;
  private readonly waiting: { since: number; resolve(value: never): void; reject(error: Error): void }[] = [];

  /** `onNews` hears what a call posts as `{ news }`, such as its progress, apart from its reply. */
  constructor(private readonly onNews?: (news: News) => void) {}

  get load(): number {
    return this.waiting.length;
  }

  call<Name extends keyof Services>(
    name: Name,
    ...inputs: Parameters<Services[Name]>
  ): Promise<ReturnType<Services[Name]>> {
    this.worker ??= this.start();
    this.worker.postMessage([name, inputs]);
    return new Promise((resolve, reject) => this.waiting.push({ since: performance.now(), resolve, reject }));
  }

  stop(error: Error = new Stopped()): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const { reject } of this.waiting.splice(0)) reject(error);
  }

  stopIfSlow(): void {
    if (performance.now() - this.waiting[0]?.since > PATIENCE_MILLISECONDS) this.stop();
  }

  private start(): Worker {
    const worker = new Worker(SOURCE);
    worker.onmessage = ({ data }: MessageEvent<Reply | { news: News }>) => {
      if ("news" in data) return this.onNews?.(data.news);
      const call = this.waiting.shift();
      if ("error" in data) call?.reject(new Error(data.error));
      else call?.resolve(data.value as never);
    };
    worker.onerror = ({ message }) => this.stop(new Error(`A worker failed, so there is no result. ${message ?? ""}`));
    return worker;
  }
}
