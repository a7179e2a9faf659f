// Reads {runtime, library, core, jobs} and prints each job's CPU time, as the Worker would run it.
import { readFileSync } from "node:fs";
import { installLibrary } from "../web/python.js";

const { runtime, library, core, jobs } = JSON.parse(readFileSync(0, "utf8"));
const python = await (await import(runtime)).loadMicroPython({ pystack: 8192 });
installLibrary(python, Buffer.from(library, "hex"));
const { exports } = (await WebAssembly.instantiate(readFileSync(core))).instance;
const exchange = () => new Int32Array(exports.memory.buffer, exports.exchange_address());
const { start, step } = python.pyimport("driver");

function callCore(name, request) {
  exchange().set(JSON.parse(request));
  const length = exports[name]();
  return `[${exchange().subarray(0, length)}]`;
}

function now() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function timed(job) {
  const began = now();
  let longest = 0;
  start(job, callCore);
  for (let ended = false; !ended; ) {
    const before = now();
    ended = step();
    longest = Math.max(longest, now() - before);
  }
  return [now() - began, longest];
}

console.log(JSON.stringify(jobs.map(timed)));
