// Reads {runtime, library, driver, inputs} and prints what the driver's step() makes of each input.
import { readFileSync } from "node:fs";
import { installLibrary } from "../../web/python.js";

const { runtime, library, driver, inputs } = JSON.parse(readFileSync(0, "utf8"));
const python = await (await import(runtime)).loadMicroPython({ pystack: 8192 });
installLibrary(
  python,
  new TextEncoder().encode(JSON.stringify({ ...library, "driver.py": driver })),
);
const { step } = python.pyimport("driver");
console.log(`[${inputs.map((input) => step(input))}]`);
