#pragma once

#include "base/Home.h"
#include "trust/Keys.h"

#include <functional>

/// The private half of a home's own authoring key. The engine never has it.
namespace mayfly {

/// Gets the key for work that may turn out not to need it, asking the user if need be.
using Unlock = std::function<Result<PrivateKey>()>;

Result<bool> ownKeyIsProtected(const Home& home);

/// Takes a fraction of a second with a passphrase. Refuses a file that holds another key than the home's own.
Result<PrivateKey> openOwnKey(const Home& home, const Passphrase& passphrase = {});

} // namespace mayfly
