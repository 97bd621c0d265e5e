import { type Remote, wrap } from "comlink";
import type { Diagnostic } from "sonmat/lab";
import wasm from "sonmat/lab.wasm?url";
import type { Blobs } from "../project/files.ts";
import { Refusal } from "../refusal.ts";
import type { Api, Calls, Jobs, Reply, Version } from "./worker.ts";

let compiled: Promise<WebAssembly.Module> | undefined;

/** All workers share one module, which is fetched and compiled once. */
export function compileLab(): Promise<WebAssembly.Module> {
  compiled ??= WebAssembly.compileStreaming(fetch(wasm)).catch(() => {
    compiled = undefined;
    throw new Refusal("noLab");
  });
  return compiled;
}

/** What the lab has refused, and why. */
export class Faults extends Error {
  constructor(readonly diagnostics: Diagnostic[]) {
    super(diagnostics[0]?.message);
  }
}

interface Running {
  worker: Worker;
  remote: Remote<Api>;
  /** Fails when the worker has gone. */
  death: Promise<never>;
  ready: Promise<void>;
}

type After<Values, Known extends unknown[]> = Values extends [...Known, ...infer Rest] ? Rest : never;

/** One worker. If it dies, another takes its place and the call is made once more. */
export class Connection {
  private running: Running | null = null;
  /** A promise that never settles, once nobody is waiting for answers any more. */
  private closed: Promise<never> | null = null;

  constructor(private readonly files: Blobs) {}

  call<Name extends keyof Calls>(name: Name, ...values: Parameters<Calls[Name]>): Promise<ReturnType<Calls[Name]>> {
    return this.send(name, values);
  }

  /** Runs a job in slices of this many milliseconds. It gives `undefined` if the job stops being `wanted` before it is done. */
  async job<Name extends keyof Jobs>(
    name: Name,
    { version, millis, wanted }: { version: Version; millis: number; wanted: () => boolean },
    ...values: After<Parameters<Jobs[Name]>, [Version, number]>
  ): Promise<ReturnType<Jobs[Name]> | undefined> {
    while (wanted()) {
      const result = await this.send<ReturnType<Jobs[Name]> | undefined>(name, [version, millis, ...values]);
      if (result !== undefined) return result;
    }
    return undefined;
  }

  close(): void {
    this.closed = new Promise(() => {});
    this.running?.worker.terminate();
  }

  private async send<T>(name: keyof Calls | keyof Jobs, values: unknown[], mayRetry = true): Promise<T> {
    if (this.closed) return this.closed;
    this.running ??= this.start();
    const running = this.running;
    let reply: Reply<unknown>;
    try {
      reply = await Promise.race([
        running.ready.then(async (): Promise<Reply<unknown>> => running.remote.call(name, ...values)),
        running.death,
      ]);
    } catch (error) {
      running.worker.terminate();
      if (this.running === running) this.running = null;
      if (mayRetry) return this.send(name, values, false);
      throw error instanceof Refusal
        ? error
        : new Refusal("died", { cause: error instanceof Error ? error.message : "" });
    }
    if ("faults" in reply) throw new Faults(reply.faults);
    return reply.value as T;
  }

  private start(): Running {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const [remote, lock] = [wrap<Api>(worker), `sonmat-studio/${crypto.randomUUID()}`];
    const ready = compileLab().then((module) => remote.start(module, this.files, lock));
    // A worker that the browser ends sends no event, but its lock comes free.
    const death = new Promise<never>((_, fail) => {
      worker.addEventListener("error", (event) => fail(new Error(event.message)));
      ready.then(() => navigator.locks.request(lock, () => fail(new Error()))).catch(fail);
    });
    death.catch(() => {});
    return { worker, remote, ready, death };
  }
}
