// A web worker that loads the wasm module it is named after and runs its jobs.
// It answers with a Uint8Array for each report, then null; or with a string if it failed.

/** @typedef {(job: string, request: Uint8Array, send: (report: Uint8Array) => void) => void} Run */

/** @type {Promise<Run>} */
const ready = import(`./${self.name}.js`).then(async (module) => {
  await module.default();
  return module.run;
});

/** @param {unknown} error */
const fail = (error) => self.postMessage(String(error));

ready.catch(fail);

self.addEventListener("message", (/** @type {MessageEvent<[string, Uint8Array]>} */ { data: [job, request] }) => {
  ready
    .then((run) => {
      run(job, request, (report) => self.postMessage(report, { transfer: [report.buffer] }));
      self.postMessage(null);
    })
    .catch(fail);
});

export {};
