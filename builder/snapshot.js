// Reads {runtime, library, sources}, runs each source in MicroPython, and prints its whole memory.
import { readFileSync } from "node:fs";
import { connect } from "../web/python.js";

const STACK_WORDS = 8192;
const HEAP_BYTES = 4 << 20;

const { runtime, library, sources } = JSON.parse(readFileSync(0, "utf8"));
const { exports, copyIn, run, load } = connect(new WebAssembly.Module(readFileSync(runtime)));
const image = Buffer.from(library, "hex");
exports.__wasm_call_ctors();
exports.mp_js_register_romfs(copyIn(image), image.length);
exports.mp_js_init(STACK_WORDS, HEAP_BYTES);
exports.proxy_c_init();
for (const source of sources) run(source);
process.stdout.write(`${load("__main__")("report")}\n`);
process.stdout.write(new Uint8Array(exports.memory.buffer));
