import { AsyncResource } from "node:async_hooks";

/** Makes a request of the guest, and passes on what that throws. */
type Request = (op: string, onError: (error: unknown) => void) => void;

/** Runs the guest's promise jobs when ours run. Each test has its own, so that Jest counts an error against that test. */
export class GuestJobs {
  private isQueued = false;
  /** Set while a search is due. It runs in the test's asynchronous context. */
  private search?: () => void;

  constructor(private readonly request: Request) {}

  queue(): void {
    if (this.isQueued) return;
    this.isQueued = true;
    queueMicrotask(() => {
      this.isQueued = false;
      this.request("run-jobs", (error) =>
        process.nextTick(() => {
          throw error;
        }),
      );
      if (this.search) return;
      this.search = AsyncResource.bind(() => {
        this.search = undefined;
        this.request("rejection", (reason) => void Promise.reject(reason as Error));
      });
      // As in Node, a rejection is unhandled once no job is left.
      process.nextTick(() => this.findUnhandledRejection());
    });
  }

  findUnhandledRejection(): void {
    this.search?.();
  }
}
