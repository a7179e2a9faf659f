// Reads {runtime, library, inputs} and prints what the driver's step() makes of each input.
import { readFileSync } from "node:fs";
import { installLibrary } from "../../web/python.js";

const { runtime, library, inputs } = JSON.parse(readFileSync(0, "utf8"));
const python = await (await import(runtime)).loadMicroPython({ pystack: 8192 });
installLibrary(python, Buffer.from(library, "hex"));
const { step } = python.pyimport("driver");
console.log(`[${inputs.map((input) => step(input))}]`);
