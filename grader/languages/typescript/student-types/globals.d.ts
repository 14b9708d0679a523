// The globals that students' code is type-checked against, besides the standard library.
// Node's real types would take longer to load than the whole check.

declare var console: any, process: any, performance: any, crypto: any, global: any;
declare var require: any, module: any, exports: any, __filename: string, __dirname: string;
declare var setTimeout: any, setInterval: any, setImmediate: any, queueMicrotask: any;
declare var clearTimeout: any, clearInterval: any, clearImmediate: any;
declare var Buffer: any, TextEncoder: any, TextDecoder: any, URL: any;
declare function structuredClone<T>(value: T): T;

declare namespace NodeJS {
  type Timeout = any;
}

interface ImportMeta {
  [property: string]: any;
}

// An unavailable import is reported in a separate note.
declare module "*";
