// Has npm only download packages into its cache, which checks their digests. Unpacking them is the build's work.
// Those that bundle or lock dependencies of their own are unpacked in earlier steps, as npm must read them.
const fromNpm = require('node:module').createRequire(require('node:fs').realpathSync(process.argv[1]))
const { prototype: arborist } = fromNpm('@npmcli/arborist')
const pacote = fromNpm('pacote')

const step = Symbol.for('unpackNewModules')
const unpackNewModules = arborist[step]
arborist[step] = function () {
  pacote.extract = (spec, folder, options) =>
    pacote.tarball.stream(spec, stream => stream.on('data', () => {}).promise(), options)
  return unpackNewModules.call(this)
}
