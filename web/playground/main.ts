import { generate } from "./mazes.js";
console.log(generate("perfect", 5, 5, 1n).format);
