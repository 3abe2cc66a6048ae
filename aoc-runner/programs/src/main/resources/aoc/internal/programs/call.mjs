// Usage: call.mjs FILE FUNCTION[,FUNCTION...] [lines|VALUE]
//
// Imports a day and calls its functions in turn, as call.py does. A function may be exported
// itself, or be a method of an exported object or class.
import { readFileSync } from "node:fs";
import process from "node:process";
import { pathToFileURL } from "node:url";

const [file, names, form] = process.argv.slice(2);
const text = readFileSync(0, "utf8");
/** @type {unknown} */
let value = form === "lines" ? text.replace(/\n$/, "").split("\n") : (form ?? text);

/** @type {Record<string, any>} */
const day = await import(pathToFileURL(file).href);
const exported = [day, ...Object.values(day), ...Object.values(day.default ?? {})];
const [first] = names.split(",");
const Class = exported.find((each) => typeof each?.prototype?.[first] === "function");
const owner = Class ? new Class(value) : exported.find((each) => typeof each?.[first] === "function");

for (const name of names.split(",")) {
  // After "export default solve", a function has only its own name to go by.
  const called = owner?.[name] ?? exported.find((each) => each?.name === name);
  if (typeof called !== "function") {
    throw new Error(`${file} exports no function ${name}`);
  }
  value = await called.call(owner, value);
}
if (Array.isArray(value)) {
  value = value.join("\n");
} else if (typeof value === "object" && value?.toString === Object.prototype.toString) {
  value = Object.entries(value).map(([key, item]) => `${key}: ${item}`).join("\n");
}
if (value !== undefined) {
  process.stdout.write(`\n${value}\n`);
}
