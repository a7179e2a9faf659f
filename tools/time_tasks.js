// Reads {snapshot, parts, core, jobs} and prints each job's CPU time, as the Worker would run it.
import { readFileSync } from "node:fs";
import { startPython } from "../web/python.js";

const { snapshot, parts, core, jobs } = JSON.parse(readFileSync(0, "utf8"));
const module = new WebAssembly.Module(Buffer.from(snapshot, "hex"));
const driver = startPython(module, (name) => parts[name]).load("driver");
const { exports } = (await WebAssembly.instantiate(readFileSync(core))).instance;
const exchange = () => new Int32Array(exports.memory.buffer, exports.exchange_address());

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
  driver("start", job, callCore);
  for (let ended = false; !ended; ) {
    const before = now();
    ended = driver("step");
    longest = Math.max(longest, now() - before);
  }
  return [now() - began, longest];
}

console.log(JSON.stringify(jobs.map(timed)));
