#pragma once

#include "base/Process.h"

namespace mayfly {

/// Runs one of the host's programs until it ends or `cancelFd` is readable. It alone holds `output`, as its
/// stdout, and it is no failure if the reader of that goes away.
Status runUtility(Command command, Fd output, int cancelFd);

} // namespace mayfly
