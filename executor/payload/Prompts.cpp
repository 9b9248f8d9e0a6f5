#include "payload/Prompts.h"

namespace mayfly {

std::optional<std::string_view> promptScript(std::string_view name)
{
    if (name == "bash")
        return "#!/bin/bash\nexec bash \"$@\"\n";
    if (name == "sh")
        return "#!/bin/sh\nexec sh \"$@\"\n";
    if (name == "python" || name == "python3")
        return "#!/usr/bin/python3 -S\nimport os, sys\nos.execv(sys.executable, [sys.executable, "
               "*sys.argv[1:]])\n";
    if (name == "node")
        return "#!/usr/bin/node\nrequire('node:repl').start({useGlobal: true})\n";
    return std::nullopt;
}

} // namespace mayfly
