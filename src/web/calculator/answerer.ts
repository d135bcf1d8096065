import { PATIENCE_MILLISECONDS, Stopped, Thread } from "../threads/thread.js";
import type { News, Request } from "./services.js";

interface Job {
  request: Request;
  onNews(news: News): void;
  isDropped?: boolean;
}

/** Works on one request at a time. Of those that come meanwhile, as when someone types, only the last is answered. */
export class Answerer {
  private readonly thread = new Thread<News>((news) => this.hear(news));
  private running?: Job;
  private next?: Job;
  private patience?: ReturnType<typeof setTimeout>;

  /** Returns a function that drops the request. */
  ask(request: Request, onNews: Job["onNews"]): () => void {
    const job = { request, onNews };
    this.next = job;
    if (!this.running) this.startNext();
    return () => this.drop(job);
  }

  /** A new thread is slow at first, so dropped work has a moment to end by itself. */
  private drop(job: Job): void {
    job.isDropped = true;
    if (job !== this.running) return;
    this.patience = setTimeout(() => {
      this.thread.stop();
      this.startNext();
    }, PATIENCE_MILLISECONDS);
  }

  private startNext(): void {
    clearTimeout(this.patience);
    this.running = this.next?.isDropped ? undefined : this.next;
    this.next = undefined;
    if (!this.running) return;
    this.thread.call("calculate", this.running.request).catch((error: Error) => {
      if (!(error instanceof Stopped)) this.hear({ refusal: { message: error.message, names: [] } });
    });
  }

  private hear(news: News): void {
    const job = this.running;
    if (news.drawing || news.refusal) this.startNext();
    if (job && !job.isDropped) job.onNews(news);
  }
}
