// Calls a solution's function on the JSON object from standard input, and writes the result to a file.
// It is put after the solution, in the same file. Words in capitals are filled in.
/* global FUNCTION */
((/** @type {(...values: unknown[]) => unknown} */ solve) => {
  const fs = require("fs");
  const result = solve(...Object.values(JSON.parse(fs.readFileSync(0, "utf8"))));
  fs.writeFileSync("ANSWER_FILE", typeof result === "string" ? JSON.stringify(result) : String(result));
})(FUNCTION);
