import { spawn } from "node:child_process";

// Does the work with or without another process that keeps a core busy.
export function whileBusy(busy, work) {
  const hog = busy ? spawn(process.execPath, ["-e", "for (;;);"]) : null;
  try {
    return work();
  } finally {
    hog?.kill();
  }
}
