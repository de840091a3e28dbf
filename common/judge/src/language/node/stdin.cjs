// At Baekjoon, `dev/stdin` and `./dev/stdin` are the standard input. Node.js loads this file first.
const fs = require("fs");

function redirectStdin(module, name) {
  const original = module[name];
  const isStdin = (path) => path === "dev/stdin" || path === "./dev/stdin";
  module[name] = (path, ...rest) => original(isStdin(path) ? "/dev/stdin" : path, ...rest);
}

// `createReadStream` calls `open`.
for (const name of ["readFileSync", "readFile", "openSync", "open", "existsSync"]) {
  redirectStdin(fs, name);
}

// Loading `fs.promises` would add a fifth to the time of a short run, and few programs use it.
const [, mainPath = ""] = process.argv;
const hasMainFile = fs.existsSync(mainPath) && fs.statSync(mainPath).isFile();
if (hasMainFile && fs.readFileSync(mainPath).includes("promises")) {
  redirectStdin(fs.promises, "readFile");
}
