// Reads {snapshot, parts, driver, inputs} and prints the driver's step() of each input.
import { readFileSync } from "node:fs";
import { startPython } from "../../web/python.js";

const { snapshot, parts, driver, inputs } = JSON.parse(readFileSync(0, "utf8"));
const module = new WebAssembly.Module(Buffer.from(snapshot, "hex"));
const python = startPython(module, (name) => parts[name]);
python.run(driver);
const main = python.load("__main__");
console.log(`[${inputs.map((input) => main("step", input))}]`);
