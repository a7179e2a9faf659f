// Reads {snapshot, late, catalogues, inputs} and prints what the driver's step() makes of each input.
import { readFileSync } from "node:fs";
import { startPython } from "../../web/python.js";

const { snapshot, inputs, ...texts } = JSON.parse(readFileSync(0, "utf8"));
const module = new WebAssembly.Module(Buffer.from(snapshot, "hex"));
const driver = startPython({ snapshot: module, ...texts }).load("driver");
console.log(`[${inputs.map((input) => driver("step", input))}]`);
