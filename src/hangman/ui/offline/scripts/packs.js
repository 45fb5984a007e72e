// A pack holds many files: a line of JSON with their paths and sizes, and then their bytes.

const NEWLINE = 10;

/** The pack's files, by path. */
export function unpack(bytes) {
  let end = bytes.indexOf(NEWLINE) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return new Map(sizes.map(([path, size]) => [path, bytes.subarray(end, (end += size))]));
}

/** Copies files into a folder of Python's. */
export function writeFiles(FS, folder, files) {
  const made = new Set();
  for (const [path, bytes] of files) {
    const parent = `${folder}/${path}`.replace(/\/[^/]*$/, "");
    if (!made.has(parent)) FS.mkdirTree(parent);
    made.add(parent);
    FS.writeFile(`${folder}/${path}`, bytes);
  }
}
