// Keeps npm from starting any program, since --ignore-scripts does not cover dependencies from git or folders.
const processes = require('node:child_process')

function refuse () {
  throw new Error('a dependency comes from git, which cannot be fetched without running its code')
}

const spawn = processes.ChildProcess.prototype.spawn
processes.ChildProcess.prototype.spawn = function (options) {
  if (!options.envPairs.some(pair => pair.startsWith('npm_lifecycle_event='))) refuse()
  return spawn.call(this, { ...options, file: '/usr/bin/true', args: ['true'] })
}
processes.spawnSync = processes.execSync = processes.execFileSync = refuse
