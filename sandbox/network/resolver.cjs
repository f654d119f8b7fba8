// Loaded into Node programs through NODE_OPTIONS; see name-table.ts. No query reaches a real resolver.
const dns = require('node:dns');
const fs = require('node:fs');
const net = require('node:net');
const path = require('node:path');
const process = require('node:process');

const folder = process.env.SANDBOX_NAME_TABLE;
const { lookup } = dns;

dns.lookup = (hostname, ...rest) => {
  if (net.isIP(hostname) || hostname === 'localhost') return lookup(hostname, ...rest);
  const entry = path.join(folder, 'names', hostname);
  const found = fs.lstatSync(entry, { throwIfNoEntry: false });
  fs.appendFileSync(path.join(folder, 'lookups'), `${hostname}\n`);
  // Node answers for an address by itself, in whichever form the caller asked for.
  if (found) return lookup(fs.readlinkSync(entry), ...rest);
  const error = new Error(`getaddrinfo ENOTFOUND ${hostname}`);
  process.nextTick(
    rest.at(-1),
    Object.assign(error, { code: 'ENOTFOUND', syscall: 'getaddrinfo', hostname }),
  );
};
